import type { HanoiRecords } from 'ngx-hanoi';
import { puzzleId } from 'ngx-hanoi/core';
import { union, type Win } from './entries';
import { rangeOf, readGames, type LogDatabase } from './log-database';

/** Speed is left out, because its best times come from its runs, which can be deleted. */
const MODES = ['classic', 'daily', 'puzzles'] as const;
/**
 * How far before a mode's newest win to look for lost records. A crash loses only the last minute
 * of `localStorage`, so this is ample.
 */
const LOOK_BACK_MS = 10 * 60_000;

/** Reads the wins that may be missing from the records: the latest ones, or all if `hasNoRecords`. */
export async function readRecordWins(database: LogDatabase, hasNoRecords: boolean): Promise<Win[]> {
  const games = readGames(database).index('mode');
  const read = MODES.map(async (mode) => {
    const newest = await games.openKeyCursor(rangeOf(mode), 'prev');
    const from = hasNoRecords || !newest ? 0 : newest.key[1] - LOOK_BACK_MS;
    return games.getAll(rangeOf(mode, from));
  });
  return union(...(await Promise.all(read)));
}

/** Updates the library's records with any wins that beat them. Writes nothing if none does. */
export function mergeRecords(records: HanoiRecords, wins: readonly Win[]): void {
  const better: Record<string, { time: number; moves: number } | undefined> = {};
  for (const { mode, assisted, puzzle, time, moveCount } of wins) {
    if (mode === 'speed' || assisted) continue;
    const id = puzzleId(puzzle);
    const { time: bestTime = Infinity, moves = Infinity } = better[id] ?? records.all()[id] ?? {};
    if (time < bestTime || moveCount < moves) {
      better[id] = { time: Math.min(time, bestTime), moves: Math.min(moveCount, moves) };
    }
  }
  if (Object.keys(better).length > 0) records.merge(better);
}
