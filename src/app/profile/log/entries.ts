import { packMoves, unpackMoves, type GameSnapshot, type PackedMoves } from 'ngx-hanoi';
import { diskCount } from 'ngx-hanoi/core';
import type { Day } from '../days';

export const MODE_NAMES = ['classic', 'daily', 'speed', 'puzzles'] as const;
export type ModeName = (typeof MODE_NAMES)[number];

export interface PackedGame extends Omit<GameSnapshot, 'moves'>, PackedMoves {}

interface EntryKey {
  /** When it was finished, in milliseconds since 1970. */
  readonly at: number;
  readonly id: string;
}

/**
 * A won game. The moves are missing only from results that an earlier release stored without them.
 */
export interface Win extends EntryKey, Omit<GameSnapshot, 'moves'>, Partial<PackedMoves> {
  readonly mode: ModeName;
  readonly moveCount: number;
  readonly minimumMoves: number;
  /** Daily: the day whose puzzle it is. */
  readonly day?: Day;
  /** Daily: won too late to count for a streak. */
  readonly late?: boolean;
  /** Daily: won before its day, from a friend's link. It joins a streak when the day comes. */
  readonly early?: boolean;
  /** Speed: the id of the challenge that the run answered. */
  readonly challenge?: string;
  /** Speed: the run is left out of every figure until the player brings it back. */
  readonly deleted?: boolean;
  /** Speed, for a run without moves: when each disk reached its final place, largest disk first. */
  readonly splits?: readonly number[];
  /**
   * Speed, for a migrated run: the average of five that begins with it, where the earlier release
   * may have dropped the next four runs. `null` if it is unknown.
   */
  readonly average?: number | null;
}

export type FinishedGame = Win & PackedMoves;

export interface LessonResult extends EntryKey {
  readonly lesson: string;
  readonly stars: number;
}

/** An entry of the log: a won game or a passed lesson. */
export type Entry = Win | LessonResult;

export function newKey(): EntryKey {
  return { at: Date.now(), id: Math.random().toString(36).slice(2, 10) };
}

export function keyOf({ at, id }: EntryKey): string {
  return `${at} ${id}`;
}

export function isWin(entry: Entry): entry is Win {
  return 'mode' in entry;
}

export function hasMoves(win: Win): win is FinishedGame {
  return win.pegs !== undefined;
}

/** The number of disks of a Speed run. `undefined` for other modes, and for a run with help. */
export function rankedDisksOf({ mode, assisted, puzzle }: Win): number | undefined {
  return mode === 'speed' && !assisted ? diskCount(puzzle.start) : undefined;
}

/**
 * Merges lists by key, oldest entry first. If two entries have the same key, the later list's
 * fields win.
 */
export function union<T extends EntryKey>(...lists: (readonly T[])[]): T[] {
  const entries = new Map<string, T>();
  for (const entry of lists.flat()) {
    const known = entries.get(keyOf(entry));
    entries.set(keyOf(entry), known ? { ...known, ...entry } : entry);
  }
  return [...entries.values()].sort((one, other) => one.at - other.at);
}

export function packGame({ puzzle, time, assisted, moves }: GameSnapshot): PackedGame {
  return { puzzle, time, assisted, ...packMoves(moves) };
}

export function unpackGame({ puzzle, time, assisted, ...moves }: PackedGame): GameSnapshot {
  return { puzzle, time, assisted, moves: unpackMoves(moves) };
}
