import { InjectionToken } from '@angular/core';
import { classicEngine, type Engine, type Hint, type Position, type Puzzle } from 'ngx-hanoi/core';
import type { PlayedMove } from './move-history';
import { parsePuzzle, type PuzzleInput } from './playable-puzzle';

/** The puzzles that can be played and reviewed. `withVariants()` widens it. */
export interface HanoiRulebook {
  /** Throws an error that names the cause unless a game can be played on the puzzle. */
  parse(input: PuzzleInput): Puzzle;
  engineOf(puzzle: Puzzle): Engine;
  /** What Next level sets up after a puzzle that is no classic tower. */
  nextLevel?(puzzle: Puzzle): Puzzle | undefined;
  /** A way that begins with Undo and beats the engine's, where a rule forbids going back. */
  shorterByUndo?(engine: Engine, from: Position, history: readonly PlayedMove[]): Hint['undo'];
}

export const HANOI_RULEBOOK = new InjectionToken<HanoiRulebook>('HANOI_RULEBOOK', {
  factory: () => ({
    parse: parsePuzzle,
    // Parsing refuses a puzzle with rules, and names the feature that it needs.
    engineOf: (puzzle) => classicEngine(puzzle.rules ? parsePuzzle(puzzle) : puzzle),
  }),
});
