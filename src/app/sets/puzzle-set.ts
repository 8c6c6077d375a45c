import type { HanoiHelp } from 'ngx-hanoi';
import type { Puzzle } from 'ngx-hanoi/core';

export const SET_LIMITS = {
  puzzles: 60,
  title: 100,
  instructions: 1000,
  moveLimit: 100_000,
  timeLimit: 36_000,
} as const;

export interface SetItem {
  /** It has one goal. */
  readonly puzzle: Puzzle;
  readonly isPractice: boolean;
}

/** Puzzles, and the conditions under which they are taken. */
export interface PuzzleSet {
  readonly title: string;
  readonly instructions: string;
  readonly items: readonly SetItem[];
  readonly help: Required<HanoiHelp>;
  readonly shows: { readonly minimum: boolean; readonly clock: boolean };
  /** For each puzzle. */
  readonly moveLimit: number | null;
  /** For each puzzle, in seconds. */
  readonly timeLimit: number | null;
  readonly isShuffled: boolean;
}

export const EMPTY_SET: PuzzleSet = {
  title: '',
  instructions: '',
  items: [],
  help: { hints: false, undo: false, autoSolve: false },
  shows: { minimum: true, clock: true },
  moveLimit: null,
  timeLimit: null,
  isShuffled: false,
};
