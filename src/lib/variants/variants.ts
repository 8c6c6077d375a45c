import {
  HANOI_RULEBOOK,
  parsePuzzleOn,
  type HanoiFeature,
  type HanoiRulebook,
  type PuzzleInput,
} from 'ngx-hanoi';
import {
  diskCount,
  engineOf,
  isTowerPuzzle,
  layoutOf,
  maxVariantDisks,
  parseRules,
  towerPuzzle,
  type Puzzle,
} from 'ngx-hanoi/core';
import { shorterByUndo } from './shorter-by-undo';

const RULEBOOK: HanoiRulebook = { parse: parseVariant, engineOf, nextLevel, shorterByUndo };

/** Lets a game, a review or a map take puzzles with 4 or 5 pegs, or the cyclic or adjacent rule. */
export function withVariants(): HanoiFeature {
  return { providers: [{ provide: HANOI_RULEBOOK, useValue: RULEBOOK }] };
}

/** `parsePuzzle`, for a puzzle that may have `rules`. */
export function parseVariant(input: PuzzleInput): Puzzle {
  const rules = parseRules(input.rules ?? {});
  const puzzle = parsePuzzleOn(layoutOf(rules).pegs, input);
  // The engine refuses too many disks. It builds no table until it is asked for an answer.
  return rules ? engineOf({ ...puzzle, rules }).puzzle : puzzle;
}

function nextLevel(puzzle: Puzzle): Puzzle | undefined {
  const { rules } = puzzle;
  const disks = diskCount(puzzle.start);
  return rules && isTowerPuzzle(puzzle) && disks < maxVariantDisks(rules)
    ? towerPuzzle(disks + 1, rules)
    : undefined;
}
