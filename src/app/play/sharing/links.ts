import { MAX_DISKS, MIN_DISKS, parsePuzzle } from 'ngx-hanoi';
import {
  classicPuzzle,
  diskCount,
  reviewMoves,
  winRuleOf,
  type Move,
  type Puzzle,
} from 'ngx-hanoi/core';
import { LINK_FAULTS } from './link-faults';

type Faults = typeof LINK_FAULTS;

/** Keeps a link within what browsers, hosts and chat programs carry whole. */
export const MAX_LINK_MOVES = 2000;

/** A move is its place in this list, as one digit. Links are out there: never reorder it. */
const MOVES = ['AB', 'AC', 'BA', 'BC', 'CA', 'CB'];

export interface Link {
  readonly puzzle: Puzzle;
  /** The moves of a finished game. */
  readonly moves?: readonly Move[];
}

/** The query of a link, from its `?`. */
export function formatLink({ puzzle, moves }: Link): string {
  const disks = diskCount(puzzle.start);
  const isPlain = winRuleOf(puzzle) === 'C' && disks >= MIN_DISKS;
  const query = isPlain
    ? `?disks=${disks}`
    : `?start=${puzzle.start}&goal=${puzzle.goals.join(',')}`;
  const digits = moves?.map(({ from, to }) => MOVES.indexOf(from + to)).join('');
  return digits ? `${query}&moves=${digits}` : query;
}

/**
 * Reads a query, in any case and whatever else it carries. Throws an error that names the cause.
 */
export function parseLink(query: string, faults = LINK_FAULTS): Link {
  const parameters = new URLSearchParams(query.toUpperCase());
  const [disks, start, goal, moves] = ['DISKS', 'START', 'GOAL', 'MOVES'].map((name) => {
    const values = new Set(parameters.getAll(name).map((value) => value.trim()));
    if (values.size > 1) throw new RangeError(faults.repeated(name.toLowerCase()));
    return [...values].at(0);
  });

  const puzzle =
    start === undefined && goal === undefined
      ? classicPuzzle(readDisks(faults, disks))
      : readPuzzle(faults, start, goal, disks);
  return moves === undefined ? { puzzle } : { puzzle, moves: readGame(faults, puzzle, moves) };
}

function readDisks(faults: Faults, text?: string): number {
  if (text === undefined) throw new RangeError(faults.noPuzzle);
  const disks = Number(text);
  if (/^\d+$/.test(text) && disks >= MIN_DISKS && disks <= MAX_DISKS) return disks;
  throw new RangeError(faults.badDisks(MIN_DISKS, MAX_DISKS, text.slice(0, 20)));
}

function readPuzzle(faults: Faults, start?: string, goal?: string, disks?: string): Puzzle {
  // Guessing the missing half would turn a link that was cut short into another puzzle.
  if (start === undefined) throw new RangeError(faults.noStart);
  if (goal === undefined) throw new RangeError(faults.noGoal);
  const puzzle = parsePuzzle({ start, goal: goal.split(/[,|]/) });
  if (disks !== undefined && Number(disks) !== diskCount(puzzle.start)) {
    throw new RangeError(faults.otherDisks(diskCount(puzzle.start), disks.slice(0, 20)));
  }
  return puzzle;
}

function readGame(faults: Faults, { start, goals }: Puzzle, digits: string): Move[] {
  if (digits.length > MAX_LINK_MOVES) throw new RangeError(faults.tooLong(MAX_LINK_MOVES));
  const fault = digits.search(/[^0-5]/);
  if (fault >= 0) throw new RangeError(faults.badMove(fault + 1));
  const moves = [...digits]
    .map((digit) => MOVES[Number(digit)])
    .map(([from, to]) => ({ from, to }) as Move);

  const win = reviewMoves(start, goals, moves).steps.findIndex(({ movesLeft }) => movesLeft === 0n);
  if (win < 0) throw new RangeError(faults.unfinished);
  if (win < moves.length - 1) throw new RangeError(faults.afterWin(win + 1));
  return moves;
}
