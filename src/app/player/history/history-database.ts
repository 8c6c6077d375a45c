import { deleteDB, openDB, type DBSchema, type IDBPDatabase } from 'idb';
import type { FinishedGame } from './packed-game';

interface Schema extends DBSchema {
  games: { key: [at: number, id: string]; value: FinishedGame };
}

const NAME = 'hanoi';
const VERSION = 1;
/** A browser may leave a request to open unanswered for ever. */
const PATIENCE_MS = 8000;

/** Adds games, all or none, and gives how many were new. One that is there already stays as it is. */
export function addGames(games: readonly FinishedGame[]): Promise<number> {
  return withDatabase(async (database) => {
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
  return withDatabase(async (database) => {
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
  return withDatabase((database) => database.getAll('games'));
}

export async function deleteGames(): Promise<void> {
  await deleteDB(NAME);
}

/** No connection outlasts its work, so none can hold up another tab's Close. */
async function withDatabase<T>(work: (database: IDBPDatabase<Schema>) => Promise<T>): Promise<T> {
  const opening = openDB<Schema>(NAME, VERSION, {
    upgrade: (database) => void database.createObjectStore('games', { keyPath: ['at', 'id'] }),
  });
  let timer: ReturnType<typeof setTimeout> | undefined;
  const silence = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new Error('IndexedDB does not answer.')), PATIENCE_MS);
  });
  try {
    return await work(await Promise.race([opening, silence]));
  } finally {
    clearTimeout(timer);
    opening.then(
      (database) => database.close(),
      () => undefined,
    );
  }
}
