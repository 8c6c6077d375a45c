import { MAX_DISKS, MIN_DISKS, type TimedMove } from 'ngx-hanoi';
import {
  diskCount,
  engineOf,
  freeLayout,
  isSameMove,
  isTowerPuzzle,
  layoutOf,
  parseRules,
  reviewGame,
  towerPuzzle,
  type Move,
  type Puzzle,
  type Rules,
} from 'ngx-hanoi/core';
import { parseVariant } from 'ngx-hanoi/variants';
import { LINK_FAULTS } from './link-faults';

type Faults = typeof LINK_FAULTS;
type LinkedMove = Omit<TimedMove, 'time'>;

/** Limits a link's length, so that browsers, servers and chat programs do not truncate it. */
export const MAX_LINK_MOVES = 2000;

/**
 * An older link format prefixes `disks` with this, as in `disks=v5`, to say that `pegs` and `rule`
 * must follow.
 */
const RULES_MARK = 'v';

export interface Link<M extends Move = Move> {
  readonly puzzle: Puzzle;
  /** The moves of a finished game. */
  readonly moves?: readonly M[];
  /** Whether that game had help. Old links do not say. */
  readonly assisted?: boolean;
}

/**
 * A link encodes each move as its index in this list, in one base-36 digit. Never reorder the list:
 * that would break links that have been shared.
 */
function movesOf({ rules }: Puzzle): readonly Move[] {
  return freeLayout(layoutOf(rules).pegs).moves;
}

/** Returns a link's query, including the `?`. */
export function formatLink({ puzzle, moves, assisted }: Link): string {
  const { start, goals, rules } = puzzle;
  const disks = diskCount(start);
  const isTower = isTowerPuzzle(puzzle) && disks >= MIN_DISKS;
  const known = movesOf(puzzle);
  const digits = moves?.map((move) => known.findIndex((other) => isSameMove(move, other)));
  const parts = [
    // The rules come first, so that a truncated link cannot open the puzzle under the wrong rules.
    rules && `pegs=${rules.pegs}&rule=${rules.rule}`,
    isTower ? `disks=${disks}` : `start=${start}&goal=${goals.join(',')}`,
    digits?.length && assisted !== undefined && `help=${Number(assisted)}`,
    digits?.length && `moves=${digits.map((digit) => digit.toString(36)).join('')}`,
  ];
  return `?${parts.filter(Boolean).join('&')}`;
}

/**
 * Parses a link's query, ignoring case and unknown parameters. Throws an error that names the
 * cause.
 */
export function parseLink(query: string, faults = LINK_FAULTS): Link<LinkedMove> {
  const parameters = new URLSearchParams(query.toLowerCase());
  const names = ['disks', 'start', 'goal', 'moves', 'pegs', 'rule', 'help'];
  const [marked, start, goal, moves, pegs, rule, help] = names.map((name) => {
    const values = new Set(parameters.getAll(name).map((value) => value.trim()));
    if (values.size > 1) throw new RangeError(faults.repeated(name));
    return [...values].at(0);
  });

  const isMarked = !!marked?.startsWith(RULES_MARK);
  if (isMarked && !(pegs && rule)) throw new RangeError(faults.noRules);
  const rules = parseRules({ pegs: pegs && /^\d+$/.test(pegs) ? Number(pegs) : pegs, rule });
  const disks = isMarked ? marked?.slice(RULES_MARK.length) : marked;
  const puzzle =
    start === undefined && goal === undefined
      ? parseVariant(towerPuzzle(readDisks(faults, disks), rules))
      : readPuzzle(faults, { start, goal, disks, rules });
  if (moves === undefined) return { puzzle };
  return { puzzle, moves: readGame(faults, puzzle, moves), assisted: help === '1' };
}

function readDisks(faults: Faults, text?: string): number {
  if (text === undefined) throw new RangeError(faults.noPuzzle);
  const disks = Number(text);
  if (/^\d+$/.test(text) && disks >= MIN_DISKS && disks <= MAX_DISKS) return disks;
  throw new RangeError(faults.badDisks(MIN_DISKS, MAX_DISKS, text.slice(0, 20)));
}

function readPuzzle(
  faults: Faults,
  { start, goal, disks, rules }: { start?: string; goal?: string; disks?: string; rules?: Rules },
): Puzzle {
  // Guessing the missing half would turn a link that was cut short into another puzzle.
  if (start === undefined) throw new RangeError(faults.noStart);
  if (goal === undefined) throw new RangeError(faults.noGoal);
  const goals = goal.toUpperCase().split(/[,|]/);
  const puzzle = parseVariant({ start: start.toUpperCase(), goal: goals, rules });
  if (disks !== undefined && Number(disks) !== diskCount(puzzle.start)) {
    throw new RangeError(faults.otherDisks(diskCount(puzzle.start), disks.slice(0, 20)));
  }
  return puzzle;
}

function readGame(faults: Faults, puzzle: Puzzle, digits: string): LinkedMove[] {
  if (digits.length > MAX_LINK_MOVES) throw new RangeError(faults.tooLong(MAX_LINK_MOVES));
  const [known, engine] = [movesOf(puzzle), engineOf(puzzle)];
  const moves = [...digits].map((digit, index) => {
    const move = known[parseInt(digit, 36)] as Move | undefined;
    if (!move) throw new RangeError(faults.badMove(index + 1));
    // A move that the rule forbids must be an Undo. `reviewGame` checks that it really is one.
    const isAllowed = engine.layout.moves.some((allowed) => isSameMove(allowed, move));
    return { ...move, input: isAllowed ? 'link' : 'undo' };
  });

  const win = reviewGame(engine, moves).steps.findIndex(({ movesLeft }) => movesLeft === 0n);
  if (win < 0) throw new RangeError(faults.unfinished);
  if (win < moves.length - 1) throw new RangeError(faults.afterWin(win + 1));
  return moves;
}
