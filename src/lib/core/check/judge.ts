import { distance, nearestGoal } from '../distance';
import { PEGS, type Peg } from '../peg';
import { disksOn, parsePosition, pegOf, topDisk, type Position } from '../position';
import { applyMove, describeRuleBreak, type RuleBreak } from '../rules';
import type { CheckReading, CheckResult } from './check-result';
import type { ReadMoves } from './read-moves';
import { counted, formatCount } from '../count';

const LETTER_A = 65;
const LETTERS_PER_CHUNK = 8192;

/** Plays the moves and gives the verdict. */
export function judge(moves: ReadMoves, reading: CheckReading): CheckResult {
  const { start, goals } = reading.puzzle;
  const { count } = moves;
  const disks = counted(reading.disks, 'disk');
  const { position, legalMoves } = playLegalMoves(start, moves);
  const played = { moveCount: count, reading, legalMoves };
  const legal = legalMoves.length / 2;
  if (legal < count) {
    const line = moves.lineOf(legal);
    const message = `Illegal at move ${legal + 1}, on line ${line}: ${faultOf(position, moves, legal)}. Checked with ${disks}.`;
    return { verdict: 'illegal', message, illegalMove: legal + 1, line, ...played };
  }

  const movesFrom = (from: Position): number => Number(distance(from, nearestGoal(from, goals)));
  const [toGo, minimum] = [movesFrom(position), movesFrom(start)];
  const made = counted(count, 'move');
  if (toGo > 0) {
    const message = `Unfinished: after ${counted(count, 'legal move')} with ${disks}, ${counted(toGo, 'move')} to go.`;
    return { verdict: 'unfinished', message, ...played };
  }
  if (count === minimum) {
    return {
      verdict: 'optimal',
      message: `Optimal: ${disks} solved in ${made}, the fewest possible.`,
      ...played,
    };
  }
  const spare = counted(count - minimum, 'spare move');
  const message = `Solved with ${spare}: ${disks} in ${made}, where the minimum is ${formatCount(minimum)}.`;
  return { verdict: 'solved', message, ...played };
}

/**
 * Plays up to the first fault. Each peg is a set of bits, the lowest its top disk, since a new
 * position for each of a million moves would take as long as reading them.
 */
function playLegalMoves(
  start: Position,
  { from, to, disk, count }: ReadMoves,
): { position: Position; legalMoves: string } {
  const stacks = PEGS.map((peg) =>
    disksOn(start, peg).reduce((bits, each) => bits | bitOf(each), 0),
  );
  const holder = (bit: number): number => stacks.findIndex((stack) => stack & bit);
  const letters = new Uint8Array(2 * count);
  let move = 0;
  for (; move < count && !(disk && disk[move] > start.length); move++) {
    const source = from ? from[move] : holder(bitOf(disk?.[move] ?? 1));
    const target = to[move];
    const top = stacks[source] & -stacks[source];
    const isBlocked = top === 0 || source === target || (stacks[target] & (top - 1)) !== 0;
    if (isBlocked || (disk && top !== bitOf(disk[move]))) break;
    stacks[source] ^= top;
    stacks[target] ^= top;
    letters[2 * move] = LETTER_A + source;
    letters[2 * move + 1] = LETTER_A + target;
  }
  let legalMoves = '';
  for (let at = 0; at < 2 * move; at += LETTERS_PER_CHUNK) {
    const chunk = letters.subarray(at, Math.min(at + LETTERS_PER_CHUNK, 2 * move));
    legalMoves += Reflect.apply(String.fromCharCode, undefined, chunk) as string;
  }
  const pegs = [...start].map((_, index) => PEGS[holder(bitOf(start.length - index))]);
  return { position: parsePosition(pegs.join('')), legalMoves };
}

/** Why a move is illegal: it names the wrong disk, or it breaks a rule. */
function faultOf(position: Position, moves: ReadMoves, move: number): string {
  const named = moves.disk?.[move];
  if (named !== undefined && named > position.length)
    return `there is no disk ${diskName(moves, named)}`;
  const from = moves.from ? PEGS[moves.from[move]] : pegOf(position, named ?? 1);
  const top = topDisk(position, from) ?? 0;
  const outcome = applyMove(position, { from, to: PEGS[moves.to[move]] });
  if (!outcome.ok && (top === 0 || top === (named ?? top)))
    return describeRuleBreak(inOwnTerms(moves, outcome.reason));
  return `disk ${diskName(moves, named ?? top)} is not on top of peg ${pegName(moves, from)}, where disk ${diskName(moves, top)} is`;
}

const bitOf = (disk: number): number => 1 << (disk - 1);
const diskName = ({ smallestDisk }: ReadMoves, disk: number): number => disk - 1 + smallestDisk;
const pegName = ({ naming }: ReadMoves, peg: Peg): string => naming.names[PEGS.indexOf(peg)];

/** The reason with the names and numbers that the text uses, so that it matches the line. */
function inOwnTerms(moves: ReadMoves, reason: RuleBreak): RuleBreak {
  return reason.code === 'larger-on-smaller'
    ? { ...reason, disk: diskName(moves, reason.disk), onto: diskName(moves, reason.onto) }
    : { ...reason, peg: pegName(moves, reason.peg) as Peg };
}
