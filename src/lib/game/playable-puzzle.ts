import {
  diskCount,
  parsePositionOn,
  PEGS,
  type Peg,
  type Position,
  type Puzzle,
  type Rules,
} from 'ngx-hanoi/core';
import { MAX_DISKS } from './limits';

/** A `Puzzle`, or one written out, as in `{ start: 'ABB', goal: 'BAA' }`. */
export type PuzzleInput =
  | Puzzle
  | {
      readonly start: string;
      readonly goal: string | readonly string[];
      readonly rules?: Partial<Rules>;
    };

/** Reads a classic puzzle. Throws an error that names the cause unless a game can be played on it. */
export function parsePuzzle(input: PuzzleInput): Puzzle {
  if (input.rules) throw new RangeError('A puzzle with rules needs withVariants().');
  return parsePuzzleOn(PEGS, input);
}

/** Reads a puzzle's start and goals, for a board with these pegs. */
export function parsePuzzleOn(pegs: readonly Peg[], input: PuzzleInput): Puzzle {
  const start = read(pegs, 'start', input.start);
  const goals = ['goals' in input ? input.goals : input.goal]
    .flat()
    .map((goal) => read(pegs, 'goal', goal));
  const disks = diskCount(start);
  const misfit = goals.find((goal) => diskCount(goal) !== disks);

  if (goals.length === 0) throw new RangeError('A puzzle needs a goal.');
  if (misfit) {
    throw new RangeError(
      `The start and the goal must have the same number of disks, not ${disks} and ${diskCount(misfit)}.`,
    );
  }
  if (disks > MAX_DISKS) throw new RangeError(`A game has up to ${MAX_DISKS} disks, not ${disks}.`);
  if (goals.includes(start)) throw new RangeError('The start is already the goal.');
  return { start, goals: [...new Set(goals)] };
}

function read(pegs: readonly Peg[], name: string, text: string): Position {
  try {
    return parsePositionOn(pegs, text);
  } catch (cause) {
    throw new RangeError(`The ${name} cannot be read. ${(cause as Error).message}`, { cause });
  }
}
