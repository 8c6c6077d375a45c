import { distance, nearestGoal } from '../distance';
import { PEGS, type Peg } from '../peg';
import { pegOf, topDisk, type Position } from '../position';
import { applyMove, describeRuleBreak, type RuleBreak } from '../rules';
import type { CheckReading, CheckResult } from './check-result';
import type { ReadMoves } from './read-moves';
import { counted } from './refusal';

const MOVES_PER_CHUNK = 32768;

/** Plays the moves and gives the verdict. */
export function judge(moves: ReadMoves, reading: CheckReading, onShare: (share: number) => void): CheckResult {
  const { start, goals } = reading.puzzle;
  const { count } = moves;
  const disks = counted(reading.disks, 'disk');
  const chunks: string[] = [];
  let chunk: Peg[] = [];
  let position = start;
  const played = (): Partial<CheckResult> => ({
    moveCount: count,
    reading,
    legalMoves: chunks.join('') + chunk.join(''),
  });

  for (let move = 0; move < count; move++) {
    const next = play(position, moves, move, chunk);
    if (typeof next !== 'string') {
      const line = moves.lineOf(move);
      const message = `Illegal at move ${move + 1}, on line ${line}: ${next.reason}. Checked with ${disks}.`;
      return { verdict: 'illegal', message, illegalMove: move + 1, line, ...played() };
    }
    position = next;
    if (chunk.length === 2 * MOVES_PER_CHUNK) {
      chunks.push(chunk.join(''));
      chunk = [];
      onShare(move / count);
    }
  }

  const movesFrom = (from: Position): number => Number(distance(from, nearestGoal(from, goals)));
  const [toGo, minimum] = [movesFrom(position), movesFrom(start)];
  const made = counted(count, 'move');
  if (toGo > 0) {
    const message = `Unfinished: after ${counted(count, 'legal move')} with ${disks}, ${counted(toGo, 'move')} to go.`;
    return { verdict: 'unfinished', message, ...played() };
  }
  if (count === minimum) {
    return { verdict: 'optimal', message: `Optimal: ${disks} solved in ${made}, the fewest possible.`, ...played() };
  }
  const spare = counted(count - minimum, 'spare move');
  const message = `Solved with ${spare}: ${disks} in ${made}, where the minimum is ${minimum.toLocaleString('en-US')}.`;
  return { verdict: 'solved', message, ...played() };
}

/** The position after a move, whose pegs are added to `log`, or why the move is illegal. */
function play(position: Position, moves: ReadMoves, move: number, log: Peg[]): Position | { reason: string } {
  const named = moves.disk?.[move];
  if (named !== undefined && named > position.length) {
    return { reason: `there is no disk ${diskName(moves, named)}` };
  }
  const from = moves.from ? PEGS[moves.from[move]] : pegOf(position, named ?? 1);
  const to = PEGS[moves.to[move]];
  const top = named === undefined ? undefined : topDisk(position, from);
  if (named !== undefined && top !== undefined && top !== named) {
    const [disk, onTop] = [diskName(moves, named), diskName(moves, top)];
    return { reason: `disk ${disk} is not on top of peg ${pegName(moves, from)}, where disk ${onTop} is` };
  }
  const outcome = applyMove(position, { from, to });
  if (!outcome.ok) return { reason: describeRuleBreak(inOwnTerms(moves, outcome.reason)) };
  log.push(from, to);
  return outcome.position;
}

const diskName = ({ smallestDisk }: ReadMoves, disk: number): number => disk - 1 + smallestDisk;
const pegName = ({ naming }: ReadMoves, peg: Peg): string => naming.names[PEGS.indexOf(peg)];

/** The reason with the names and numbers that the text uses, so that it matches the line. */
function inOwnTerms(moves: ReadMoves, reason: RuleBreak): RuleBreak {
  return reason.code === 'larger-on-smaller'
    ? { ...reason, disk: diskName(moves, reason.disk), onto: diskName(moves, reason.onto) }
    : { ...reason, peg: pegName(moves, reason.peg) as Peg };
}
