import type { HanoiRecords } from 'ngx-hanoi';
import { puzzleId } from 'ngx-hanoi/core';
import { union, type Win } from './entries';
import { rangeOf, readGames, type LogDatabase } from './log-database';

/** Speed's records are its runs. */
const MODES = ['classic', 'daily', 'puzzles'] as const;
/** A crash loses only the last minute of `localStorage`. The rest is a margin. */
const CHECKED_MS = 10 * 60_000;

/** The wins that the records may lack: the newest, or all if the records are lost. */
export async function readRecordWins(database: LogDatabase, isLost: boolean): Promise<Win[]> {
  const games = readGames(database).index('mode');
  const read = MODES.map(async (mode) => {
    const newest = await games.openKeyCursor(rangeOf(mode), 'prev');
    const from = isLost || !newest ? 0 : newest.key[1] - CHECKED_MS;
    return games.getAll(rangeOf(mode, from));
  });
  return union(...(await Promise.all(read)));
}

/** Gives the library's records the wins that beat them. If none does, nothing is written. */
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
