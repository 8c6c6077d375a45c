import { distance, nearestGoal } from '../distance';
import { PEGS, type Move, type Peg } from '../peg';
import { disksOn, pegOf, topDisk, type Position } from '../position';
import type { Puzzle } from '../puzzle';
import { describeRuleBreak } from '../review';
import { applyMove, isAgainstRule, type RuleBreak } from '../rules';
import type { CheckResult } from './check-result';
import { UNNAMED, type Moves } from './read/moves';
import { WORDS } from './wording';

export interface Judgement extends CheckResult {
  readonly goal: Position;
  readonly legalMoves: string;
}

/** Plays the moves and gives the verdict. */
export function judge(moves: Moves, { start, goals }: Puzzle): Judgement {
  const moveCount = moves.to.length;
  const { position, legalMoves } = playLegalMoves(start, moves);
  const legal = legalMoves.length / 2;
  const goal = nearestGoal(position, goals);
  const nameOf = (each: Position): string =>
    new Set(each).size === 1 ? pegName(moves, pegOf(each, 1)) : each;
  const isDone = legal === moveCount && position === goal;
  const trip = {
    disks: start.length,
    start: nameOf(start),
    ends: (isDone ? [goal] : [...goals].sort()).map(nameOf),
  };
  const played = { moveCount, legalMoves, goal };

  if (legal < moveCount) {
    const line = moves.lineOf(legal);
    const { fault, reason } = faultOf(position, moves, legal);
    const message = WORDS.illegal(trip, legal + 1, line, reason);
    return { verdict: 'illegal', message, illegalMove: legal + 1, line, fault, ...played };
  }
  if (!isDone) {
    const message = WORDS.unfinished(trip, moveCount, Number(distance(position, goal)));
    return { verdict: 'unfinished', message, ...played };
  }
  const minimum = Number(distance(start, nearestGoal(start, goals)));
  return moveCount === minimum
    ? { verdict: 'optimal', message: WORDS.optimal(trip, moveCount), ...played }
    : { verdict: 'solved', message: WORDS.solved(trip, moveCount, minimum), ...played };
}

/**
 * Plays up to the first fault. Each peg is a set of bits, the lowest its top disk, since a new
 * position for each of a million moves would take as long as reading them.
 */
function playLegalMoves(
  start: Position,
  { from, to, disk }: Moves,
): { position: Position; legalMoves: string } {
  const stacks = PEGS.map((peg) =>
    disksOn(start, peg).reduce((bits, each) => bits | bitOf(each), 0),
  );
  const holder = (bit: number): number => stacks.findIndex((stack) => stack & bit);
  const letters = new Uint8Array(2 * to.length);
  let move = 0;
  for (; move < to.length; move++) {
    const isNamed = disk[move] !== UNNAMED;
    if (isNamed && disk[move] > start.length) break;
    const source = from[move] === UNNAMED ? holder(bitOf(disk[move])) : from[move];
    const target = to[move];
    const top = stacks[source] & -stacks[source];
    const isBlocked = top === 0 || source === target || (stacks[target] & (top - 1)) !== 0;
    if (isBlocked || (isNamed && top !== bitOf(disk[move]))) break;
    stacks[source] ^= top;
    stacks[target] ^= top;
    letters[2 * move] = CODE_OF_A + source;
    letters[2 * move + 1] = CODE_OF_A + target;
  }
  const pegs = [...start].map((_, index) => PEGS[holder(bitOf(start.length - index))]);
  return { position: pegs.join('') as Position, legalMoves: spell(letters.subarray(0, 2 * move)) };
}

/** Why a move is illegal: it names the wrong disk, or it breaks a rule. */
function faultOf(position: Position, moves: Moves, move: number): { fault: Move; reason: string } {
  const named = moves.disk[move] === UNNAMED ? undefined : moves.disk[move];
  const isMissing = named !== undefined && named > position.length;
  const from = PEGS[moves.from[move]] ?? pegOf(position, Math.min(named ?? 1, position.length));
  const fault = { from, to: PEGS[moves.to[move]] };
  if (isMissing) return { fault, reason: WORDS.noSuchDisk(diskName(moves, named)) };
  const top = topDisk(position, from) ?? 0;
  const outcome = applyMove(position, fault);
  const reason =
    !outcome.ok && (top === 0 || top === (named ?? top))
      ? describeRuleBreak(inOwnTerms(moves, outcome.reason))
      : WORDS.notOnTop(diskName(moves, named ?? top), pegName(moves, from), diskName(moves, top));
  return { fault, reason };
}

const CODE_OF_A = 65;

/** In parts, since a call takes only so many arguments. */
function spell(codes: Uint8Array): string {
  let text = '';
  for (let at = 0; at < codes.length; at += 8192) {
    text += Reflect.apply(String.fromCharCode, null, codes.subarray(at, at + 8192)) as string;
  }
  return text;
}

const bitOf = (disk: number): number => 1 << (disk - 1);
const diskName = ({ smallestDisk }: Moves, disk: number): number => disk - 1 + smallestDisk;
const pegName = ({ names }: Moves, peg: Peg): string => names[PEGS.indexOf(peg)];

/** The reason with the names and numbers that the text uses, so that it matches the line. */
function inOwnTerms(moves: Moves, reason: RuleBreak): RuleBreak {
  if (isAgainstRule(reason)) return reason;
  return reason.code === 'larger-on-smaller'
    ? { ...reason, disk: diskName(moves, reason.disk), onto: diskName(moves, reason.onto) }
    : { ...reason, peg: pegName(moves, reason.peg) as Peg };
}
