import type { HanoiHelp } from 'ngx-hanoi';
import type { Puzzle } from 'ngx-hanoi/core';
import type { LanguageCode } from '../shared/language';

export const SET_LIMITS = {
  puzzles: 60,
  title: 100,
  instructions: 1000,
  moveLimit: 100_000,
  timeLimit: 36_000,
  keep: 20,
  recordedValue: 1000,
  code: 100,
  finish: 2000,
} as const;

export interface SetItem {
  /** A set's puzzle always has exactly one goal. */
  readonly puzzle: Puzzle;
  readonly isPractice: boolean;
}

/** A set's options for a study. They do not affect the set's ID. An unused one is empty. */
export interface Study {
  /** The origin of the framing page that gets the results. */
  readonly parent: string;
  /** The link's `keep` parameter: the names of other parameters to record as results columns. */
  readonly keep: readonly string[];
  /** The completion code and the finish link, for the last page. */
  readonly code: string;
  readonly finish: string;
  readonly lang: LanguageCode | '';
}

/** Puzzles, and the conditions under which they are taken. */
export interface PuzzleSet {
  readonly title: string;
  readonly instructions: string;
  readonly items: readonly SetItem[];
  readonly help: Required<HanoiHelp>;
  readonly shows: { readonly minimum: boolean; readonly clock: boolean };
  /** The most moves allowed for each puzzle. */
  readonly moveLimit: number | null;
  /** The time allowed for each puzzle, in seconds. */
  readonly timeLimit: number | null;
  readonly isShuffled: boolean;
  readonly offers: Readonly<Record<'pause' | 'giveUp' | 'newParticipant' | 'outline', boolean>>;
  readonly study: Study;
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
  offers: { pause: true, giveUp: true, newParticipant: true, outline: true },
  study: { parent: '', keep: [], code: '', finish: '', lang: '' },
};
