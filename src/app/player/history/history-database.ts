import { deleteDB, type DBSchema, type IDBPDatabase } from 'idb';
import { withDatabase } from '../database';
import type { FinishedGame } from './packed-game';

interface Schema extends DBSchema {
  games: { key: [at: number, id: string]; value: FinishedGame };
}

const NAME = 'hanoi';

/** Adds games, all or none, and gives how many were new. One that is there already stays as it is. */
export function addGames(games: readonly FinishedGame[]): Promise<number> {
  return withGames(async (database) => {
    const transaction = database.transaction('games', 'readwrite');
    const { store } = transaction;
    const write = async (): Promise<number> => {
      // Counting would take longer the more games there are.
      const known = await Promise.all(games.map(({ at, id }) => store.getKey([at, id])));
      const fresh = games.filter((_, index) => !known[index]);
      return (await Promise.all(fresh.map((game) => store.put(game)))).length;
    };
    const [added] = await Promise.all([write(), transaction.done]);
    return added;
  });
}

/** Some of the games, newest first, and how many there are. The others are not read. */
export function readGames(
  skip: number,
  take: number,
): Promise<{ games: FinishedGame[]; count: number }> {
  return withGames(async (database) => {
    const { store } = database.transaction('games');
    const count = await store.count();
    const games: FinishedGame[] = [];
    let cursor = await store.openCursor(null, 'prev');
    if (cursor && skip > 0) cursor = await cursor.advance(skip);
    for (; cursor && games.length < take; cursor = await cursor.continue())
      games.push(cursor.value);
    return { games, count };
  });
}

/** Oldest first. */
export function readAllGames(): Promise<FinishedGame[]> {
  return withGames((database) => database.getAll('games'));
}

export async function deleteGames(): Promise<void> {
  await deleteDB(NAME);
}

function withGames<T>(work: (database: IDBPDatabase<Schema>) => Promise<T>): Promise<T> {
  return withDatabase(
    NAME,
    (database) => database.createObjectStore('games', { keyPath: ['at', 'id'] }),
    work,
  );
}
