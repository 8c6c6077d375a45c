import { openDB, type DBSchema, type IDBPDatabase, type IDBPObjectStore } from 'idb';
import { CHALLENGE_SIDE, dailySide } from '../saved-games';
import { averagesOfFive } from './averages';
import {
  hasMoves,
  isWin,
  rankedDisksOf,
  type Entry,
  type LessonResult,
  type ModeName,
  type Win,
} from './entries';

/** A win with extra fields for the indexes, so that statistics need not read every game. */
interface IndexedWin extends Win {
  readonly tower?: number;
  readonly ao5?: number;
  /** The name that the game of its day or challenge is saved under. */
  readonly side?: string;
  /** Why the win is not in Progress's list of finished games. */
  readonly unlisted?: 'deleted' | 'no-moves';
}

interface Schema extends DBSchema {
  games: {
    key: [at: number, id: string];
    value: IndexedWin;
    indexes: {
      mode: [ModeName, at: number];
      side: string;
      unlisted: string;
      runs: [tower: number, at: number];
      times: [tower: number, time: number];
      averages: [tower: number, ao5: number];
    };
  };
  lessons: { key: [at: number, id: string]; value: LessonResult };
  /**
   * `closed:ID` for each profile that Close has erased, and `unmigrated` until the migration has
   * run.
   */
  flags: { key: string; value: true };
}

export type LogDatabase = IDBPDatabase<Schema>;
type Games<Mode extends IDBTransactionMode> = IDBPObjectStore<
  Schema,
  ('games' | 'lessons')[],
  'games',
  Mode
>;

/**
 * `onLost` is called when the connection ends, as when another tab upgrades or deletes the
 * database.
 */
export async function openLog(onLost: () => void): Promise<LogDatabase> {
  const database: LogDatabase = await openDB<Schema>('hanoi', 2, {
    upgrade(upgraded, oldVersion, _, transaction) {
      if (oldVersion < 1) upgraded.createObjectStore('games', { keyPath: ['at', 'id'] });
      const games = transaction.objectStore('games');
      games.createIndex('mode', ['mode', 'at']);
      games.createIndex('side', 'side');
      games.createIndex('unlisted', 'unlisted');
      games.createIndex('runs', ['tower', 'at']);
      games.createIndex('times', ['tower', 'time']);
      games.createIndex('averages', ['tower', 'ao5']);
      upgraded.createObjectStore('lessons', { keyPath: ['at', 'id'] });
      const flags = upgraded.createObjectStore('flags');
      if (oldVersion === 1) void flags.put(true, 'unmigrated');
    },
    blocking() {
      database.close();
      onLost();
    },
    terminated: onLost,
  });
  return database;
}

/** The key range of a two-part index whose first part is `first`. */
export function rangeOf(first: ModeName | number, from = 0, to = Infinity): IDBKeyRange {
  return IDBKeyRange.bound([first, from], [first, to]);
}

/** Up to `count` wins in the order of an index, without the deleted ones. */
export async function readWins(
  games: Pick<Games<'readonly' | 'readwrite'>, 'index'>,
  index: 'mode' | 'runs' | 'times' | 'averages',
  range: IDBKeyRange,
  count: number,
  direction: 'next' | 'prev' = 'next',
): Promise<IndexedWin[]> {
  const wins: IndexedWin[] = [];
  let cursor = await games.index(index).openCursor(range, direction);
  for (; cursor && wins.length < count; cursor = await cursor.continue()) {
    if (!cursor.value.deleted) wins.push(cursor.value);
  }
  return wins;
}

export function readGames(database: LogDatabase): Games<'readonly'> {
  return database.transaction<'games'[]>(['games']).objectStore('games');
}

/**
 * Adds entries in one transaction. If a win is already stored, only its `deleted` flag is updated.
 */
export function addEntries(database: LogDatabase, entries: readonly Entry[]): Promise<void> {
  return writeEntries(database, async (games) => {
    const known = await Promise.all(entries.map(({ at, id }) => games.get([at, id])));
    return entries.flatMap((entry, index): Entry | [] => {
      const stored = known[index];
      if (!stored || !isWin(entry)) return entry;
      return entry.deleted === undefined ? [] : { ...stored, deleted: entry.deleted };
    });
  });
}

/** Stores the entries that `choose` returns. Its reads and these writes are one transaction. */
export async function writeEntries(
  database: LogDatabase,
  choose: (games: Games<'readwrite'>) => Promise<readonly Entry[]>,
): Promise<void> {
  const transaction = database.transaction<('games' | 'lessons')[], 'readwrite'>(
    ['games', 'lessons'],
    'readwrite',
  );
  const [games, lessons] = [transaction.objectStore('games'), transaction.objectStore('lessons')];
  const write = async (): Promise<void> => {
    const entries = await choose(games);
    await Promise.all(
      entries.map((entry) => (isWin(entry) ? games.put(indexed(entry)) : lessons.put(entry))),
    );
    const wins = entries.filter(isWin).sort((one, other) => one.at - other.at);
    for (const tower of new Set(wins.flatMap((win) => rankedDisksOf(win) ?? []))) {
      const runs = wins.filter((win) => rankedDisksOf(win) === tower);
      await indexAverages(games, tower, runs[0].at, runs[runs.length - 1].at);
    }
  };
  await Promise.all([write(), transaction.done]);
}

/** Erases all entries, and notes which profiles they belonged to. */
export async function eraseLog(database: LogDatabase, profiles: readonly string[]): Promise<void> {
  const transaction = database.transaction(['games', 'lessons', 'flags'], 'readwrite');
  const requests = [
    transaction.objectStore('games').clear(),
    transaction.objectStore('lessons').clear(),
    ...profiles.map((id) => transaction.objectStore('flags').put(true, `closed:${id}`)),
  ];
  // Commit now, so that the browser finishes it even if the tab closes.
  transaction.commit();
  await Promise.all([...requests, transaction.done]);
}

function indexed(win: Win): IndexedWin {
  const listing = hasMoves(win) ? undefined : 'no-moves';
  return {
    ...win,
    tower: rankedDisksOf(win),
    ao5: undefined,
    side: win.day ? dailySide(win.day) : win.challenge && CHALLENGE_SIDE + win.challenge,
    unlisted: win.deleted ? 'deleted' : listing,
  };
}

/** Recalculates every average of five that includes a run finished between `from` and `to`. */
async function indexAverages(
  games: Games<'readwrite'>,
  tower: number,
  from: number,
  to: number,
): Promise<void> {
  const [before, changed, after] = await Promise.all([
    readWins(games, 'runs', rangeOf(tower, -1, from - 1), 4, 'prev'),
    games.index('runs').getAll(rangeOf(tower, from, to)),
    readWins(games, 'runs', rangeOf(tower, to + 1), 4),
  ]);
  const runs = [...before.reverse(), ...changed.filter(({ deleted }) => !deleted)];
  const averages = averagesOfFive([...runs, ...after]);
  await Promise.all(
    runs.flatMap((run, index) =>
      run.ao5 === averages[index] ? [] : games.put({ ...run, ao5: averages[index] }),
    ),
  );
}
