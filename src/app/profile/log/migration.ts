// Moves the data of releases up to 0.3 into the log. Every step is safe to repeat, and old data is
// removed only after IndexedDB has committed the new entries.
import { inject, Injectable } from '@angular/core';
import { deleteDB, openDB } from 'idb';
import { HanoiStorageArea, MAX_DISKS, MIN_DISKS, type PackedMoves } from 'ngx-hanoi';
import { classicPuzzle, dailyPuzzle, puzzleId, type Puzzle } from 'ngx-hanoi/core';
import * as v from 'valibot';
import { DailyStarts } from '../daily-starts';
import { addDays, dateOf, dayOf, DaySchema, type Day } from '../days';
import { ProfileStorage, STORAGE_KEY } from '../profile-storage';
import { dailySide, injectSavedGames } from '../saved-games';
import { hasMoves, isWin, keyOf, union, type Entry, type Win } from './entries';
import { isFinishedGame, isPuzzle } from './entry-schema';
import { rangeOf, writeEntries, type LogDatabase } from './log-database';
import { hasOldCopy, OLD_COPY, OLD_NAME } from './old-names';

/** Earlier releases stored this many of a tower's latest runs, and only a few older ones. */
const RUNS_LISTED = 100;
/** How many days back to search for the date of a daily game that was stored without one. */
const DAYS_SEARCHED = 1000;
/**
 * The timestamps of an old result and of its game were taken separately, so they can differ this
 * much.
 */
const SAME_WIN_MS = 2000;
/** The prefix of the id of an entry that was made from an old result. */
const OLD_ID = 'old-';
const STAMP_KEY = 'hanoi-stamp';

const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const ResultFields = { moveCount: Count, time: Count, at: Count };

export const OldDailySchema = v.record(
  DaySchema,
  v.object({
    ...ResultFields,
    minimumMoves: Count,
    late: v.boolean(),
    early: v.exactOptional(v.boolean()),
  }),
);
export const OldRunsSchema = v.array(
  v.pipe(
    v.object({
      ...ResultFields,
      disks: v.pipe(Count, v.minValue(MIN_DISKS), v.maxValue(MAX_DISKS)),
      splits: v.array(Count),
      moves: v.optional(v.custom<PackedMoves>(Boolean)),
      average: v.optional(Count),
    }),
    v.check(({ disks, splits }) => splits.length === disks),
  ),
);
const UndatedStartsSchema = v.array(v.object({ day: DaySchema, isOnTime: v.boolean() }));

interface Copy {
  readonly stamp: number;
  readonly entries: Record<string, string>;
}

export function fromDailyResults(results: v.InferOutput<typeof OldDailySchema>): Win[] {
  return Object.entries(results).map(([day, result]) => ({
    ...result,
    id: OLD_ID + day,
    mode: 'daily',
    day,
    puzzle: dailyPuzzle(dateOf(day)),
    assisted: false,
  }));
}

export function fromRuns(runs: v.InferOutput<typeof OldRunsSchema>): Win[] {
  const listed = new Set(
    [...new Set(runs.map(({ disks }) => disks))].flatMap((tower) =>
      runs.filter(({ disks }) => disks === tower).slice(-RUNS_LISTED),
    ),
  );
  return runs.map((run) => {
    const { disks, moves, splits, average, ...result } = run;
    const win: Win = {
      ...result,
      id: `${OLD_ID}${result.time}`,
      mode: 'speed',
      puzzle: classicPuzzle(disks),
      minimumMoves: 2 ** disks - 1,
      assisted: false,
      ...((average !== undefined || !listed.has(run)) && { average: average ?? null }),
    };
    const game = { ...win, ...moves };
    return isFinishedGame(game) ? game : { ...win, splits };
  });
}

/** The entries in a saved item. Throws if the item is damaged. */
export function fromItem(name: string, text: string): Entry[] {
  const { value } = v.parse(
    v.object({ version: v.literal(1), value: v.unknown() }),
    JSON.parse(text),
  );
  if (name === 'item-daily') return fromDailyResults(v.parse(OldDailySchema, value));
  if (name === 'item-speed-runs') return fromRuns(v.parse(OldRunsSchema, value));
  if (name === 'item-speed-deleted') {
    return fromRuns(v.parse(OldRunsSchema, value)).map((run) => ({ ...run, deleted: true }));
  }
  if (name === 'item-unfiled') return v.parse(v.array(v.unknown()), value).filter(isFinishedGame);
  const lesson = name.replace('item-lesson-', '');
  return value === true ? [{ at: 0, id: OLD_ID + lesson, lesson, stars: 0 }] : [];
}

@Injectable({ providedIn: 'root' })
export class Migration {
  private readonly area = inject(HanoiStorageArea);
  private readonly storage = inject(ProfileStorage);
  private readonly games = injectSavedGames();
  private readonly starts = inject(DailyStarts);
  private days: Map<string, Day> | undefined;

  /**
   * Whether a crash undid a Close in release 0.3. That Close emptied the `hanoi-copy` database and
   * removed `hanoi-stamp` from `localStorage`. If the copy is empty and the stamp exists, the
   * removal never reached the disk.
   */
  async wasClosed(): Promise<boolean> {
    const copy = await readCopy();
    return !!copy && Object.keys(copy.entries).length === 0 && !!this.storage.getItem(STAMP_KEY);
  }

  /**
   * Runs the migration, and resolves to the entries that IndexedDB refused. `isFirstRun` is true if
   * this release wrote nothing to `localStorage` before this visit.
   */
  async run(database: LogDatabase, isFirstRun: boolean): Promise<Entry[]> {
    const copy = await readCopy();
    const isCopyNewer = !!copy && copy.stamp > Number(this.storage.getItem(STAMP_KEY));
    const copied = isCopyNewer ? this.takeFromCopy(copy, isFirstRun) : [];
    const texts = this.oldItems().map((name) => [name, this.area.text(name)] as const);
    const entries = union(copied, this.readItems());
    try {
      await this.addToLog(database, entries);
      await database.delete('flags', 'unmigrated');
    } catch (error) {
      console.warn('The log cannot be stored.', error);
      return entries;
    }
    // Remove only unchanged items, because a tab of 0.3 may have added to one meanwhile.
    for (const [name, text] of texts) if (this.area.text(name) === text) this.itemOf(name).set([]);
    // Items restored from the copy may not be on disk yet. Write the stamp after them, and delete
    // the copy on a later visit that finds the stamp.
    if (isCopyNewer && Object.keys(copy.entries).length > 0)
      this.storage.setItem(STAMP_KEY, `${copy.stamp}`);
    else void this.deleteCopy();
    return [];
  }

  /**
   * Reads the old results in `localStorage`, and joins each with its game if that is in the queue.
   */
  readItems(): Entry[] {
    this.dateUndatedGames();
    const entries = this.oldItems().flatMap((name) => this.itemOf(name).latest());
    const queued = attempt(() => fromItem('item-unfiled', this.area.text('item-unfiled') ?? ''));
    return [
      ...entries.filter((entry) => !isWin(entry)),
      ...this.attachResults(union([...queued, ...entries].filter(isWin))),
    ];
  }

  /** Adds entries from any release to the log, and resolves to the number of new finished games. */
  async addToLog(database: LogDatabase, entries: readonly Entry[]): Promise<number> {
    let added = 0;
    await writeEntries(database, async (games) => {
      const wins = entries.filter(isWin);
      const [keys, daily, speed] = await Promise.all([
        games.getAllKeys(),
        games.index('mode').getAll(rangeOf('daily')),
        games.index('mode').getAll(rangeOf('speed')),
      ]);
      const known = new Set(keys.map(([at, id]) => keyOf({ at, id })));
      const stored = [...daily, ...speed];
      const joined = this.attachResults(
        union(
          wins.filter((win) => hasOldResults(win) || !known.has(keyOf(win))),
          stored,
        ),
      );
      const remaining = new Set(joined.map(keyOf));
      await Promise.all(
        stored.flatMap((win) => (remaining.has(keyOf(win)) ? [] : games.delete([win.at, win.id]))),
      );
      added = joined.filter((win) => hasMoves(win) && !known.has(keyOf(win))).length;
      const indexed = new Set<Win>(stored.filter((win) => 'tower' in win));
      return [
        ...joined.filter((win) => !indexed.has(win)),
        ...entries.filter((entry) => !isWin(entry)),
      ];
    });
    return added;
  }

  /**
   * Moves the daily games of 0.2, which had one save for all days, to the save of their own day.
   */
  dateUndatedGames(): void {
    const item = this.area.item({
      name: 'side-daily:item-started',
      initial: [],
      decode: (text) => v.parse(v.object({ value: UndatedStartsSchema }), JSON.parse(text)).value,
      encode: () => null,
    });
    const starts = item.latest();
    for (const slot of ['game', 'replaced'] as const) {
      const game = this.games.read('daily', slot);
      const day =
        game &&
        this.findDay(
          game.puzzle,
          starts.map((start) => start.day),
        );
      if (!day) continue;
      if (game.phase !== 'ready' && !this.games.add(dailySide(day), game)) return;
      this.games.remove('daily', slot);
      // A backup does not say when its game was started.
      if (starts.find((start) => start.day === day)?.isOnTime ?? game.phase !== 'ready')
        this.starts.add([day]);
    }
    if (starts.length > 0) item.set([]);
  }

  async deleteCopy(): Promise<void> {
    await deleteDB(OLD_COPY);
    this.storage.removeItem(STAMP_KEY);
  }

  private oldItems(): string[] {
    return this.area.names().filter((name) => OLD_NAME.test(name) && name.startsWith('item-'));
  }

  private itemOf(name: string): { latest(): Entry[]; set(none: []): void } {
    return this.area.item<Entry[]>({
      name,
      version: 1,
      initial: [],
      decode: (text) => fromItem(name, text),
      encode: () => null,
    });
  }

  /**
   * Returns the results in release 0.3's copy of `localStorage`. Also writes the copy's other items
   * back to `localStorage`, unless this release has changed them.
   */
  private takeFromCopy({ entries }: Copy, isFirstRun: boolean): Entry[] {
    const results = Object.entries(entries).flatMap(([key, text]) => {
      const name = key.replace(`${STORAGE_KEY}:`, '');
      if (/^item-/.test(name) && (OLD_NAME.test(name) || name === 'item-unfiled')) {
        return attempt(() => fromItem(name, text));
      }
      const head = key.replace(/:\d+$/, '');
      const isOutdated = isFirstRun
        ? !this.storage.written.has(head)
        : this.storage.getItem(key) === null;
      // Write directly, because `storage` would record this as a change made by this release.
      if (isOutdated) localStorage.setItem(key, text);
      return [];
    });
    dispatchEvent(new StorageEvent('storage'));
    return results;
  }

  /**
   * Earlier releases stored a win's result apart from its moves. This merges the two where both are
   * among `wins`, and gives each daily game its day.
   */
  private attachResults(wins: readonly Win[]): Win[] {
    const matchKeyOf = ({ mode, time, moveCount, assisted }: Win): string =>
      [mode, time, moveCount, assisted].join();
    const games = new Map<string, Win[]>();
    for (const win of wins.filter(({ id }) => !id.startsWith(OLD_ID))) {
      games.set(matchKeyOf(win), [...(games.get(matchKeyOf(win)) ?? []), win]);
    }
    const resultByGame = new Map<Win, Win>();
    for (const result of wins.filter(({ id }) => id.startsWith(OLD_ID))) {
      // An old run's timestamp can be much later than its game's, because runs were forced into
      // order when the system clock went back.
      const game = (games.get(matchKeyOf(result)) ?? [])
        .filter((one) => !resultByGame.has(one) && one.at <= result.at + SAME_WIN_MS)
        .sort((one, other) => Math.abs(one.at - result.at) - Math.abs(other.at - result.at))
        .at(0);
      if (game) resultByGame.set(game, result);
    }
    const joined = new Set(resultByGame.values());
    return wins
      .filter((win) => !joined.has(win))
      .map((win) => this.withDay(withResultFields(win, resultByGame.get(win))));
  }

  /**
   * Finds the day of a daily game that has no stored result. It is on time unless it was won after
   * that day.
   */
  private withDay(win: Win): Win {
    if (win.mode !== 'daily' || win.day || !isPuzzle(win.puzzle)) return win;
    const wonOn = dayOf(new Date(win.at));
    const day = this.findDay(win.puzzle, [wonOn, addDays(wonOn, -1), addDays(wonOn, 1)]);
    return day ? { ...win, day, late: day < wonOn, ...(day > wonOn && { early: true }) } : win;
  }

  private findDay(puzzle: Puzzle, likely: readonly Day[]): Day | undefined {
    const idOn = (day: Day): string => puzzleId(dailyPuzzle(dateOf(day)));
    const found = likely.find((day) => idOn(day) === puzzleId(puzzle));
    if (found) return found;
    const first = addDays(dayOf(new Date()), 2 - DAYS_SEARCHED);
    this.days ??= new Map(
      Array.from({ length: DAYS_SEARCHED }, (_, later) => addDays(first, later)).map((day) => [
        idOn(day),
        day,
      ]),
    );
    return this.days.get(puzzleId(puzzle));
  }
}

function hasOldResults({ mode }: Win): boolean {
  return mode === 'daily' || mode === 'speed';
}

function withResultFields(game: Win, result: Win | undefined): Win {
  if (!result) return game;
  const { day, late, early, average, deleted } = result;
  return {
    ...game,
    ...(day && { day, late, early: !!early }),
    ...(typeof average === 'number' && { average }),
    ...(deleted && { deleted: game.deleted ?? true }),
  };
}

/** Returns no entries if the copy or the queue is damaged. */
function attempt(read: () => Entry[]): Entry[] {
  try {
    return read();
  } catch {
    return [];
  }
}

async function readCopy(): Promise<Copy | undefined> {
  if (!(await hasOldCopy())) return undefined;
  const database = await openDB(OLD_COPY);
  try {
    return database.objectStoreNames.contains('copy')
      ? ((await database.get('copy', 'latest')) as Copy | undefined)
      : undefined;
  } finally {
    database.close();
  }
}
