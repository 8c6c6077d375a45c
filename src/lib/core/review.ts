import { distance } from './distance';
import type { DiskMove, Move } from './peg';
import type { Position } from './position';
import { applyMove, describeRuleBreak } from './rules';

/** One move of a reviewed game. */
export interface ReviewStep {
  readonly move: DiskMove;
  /** The position after the move. */
  readonly position: Position;
  /** The fewest moves from `position` to a goal. */
  readonly movesLeft: bigint;
  /** The moves that it wasted: 0 if it came closer, 1 if it kept the distance, 2 if it went away. */
  readonly cost: 0 | 1 | 2;
}

export interface Review {
  /** The fewest moves from the start to a goal. */
  readonly minimum: bigint;
  readonly steps: readonly ReviewStep[];
}

/** Gives each move its exact cost, against the nearest goal. Throws at an illegal move. */
export function reviewMoves(
  start: Position,
  goal: Position | readonly Position[],
  moves: Iterable<Move>,
): Review {
  const goals = [goal].flat();
  if (goals.length === 0) throw new RangeError('A puzzle needs at least one goal.');
  const movesFrom = (position: Position): bigint =>
    goals
      .map((to) => distance(position, to))
      .reduce((least, next) => (next < least ? next : least));

  const minimum = movesFrom(start);
  const steps: ReviewStep[] = [];
  for (const { from, to } of moves) {
    const before = steps.at(-1) ?? { position: start, movesLeft: minimum };
    const outcome = applyMove(before.position, { from, to });
    if (!outcome.ok) {
      throw new RangeError(
        `Move ${steps.length + 1} is illegal: ${describeRuleBreak(outcome.reason)}.`,
      );
    }
    const { position, disk } = outcome;
    const movesLeft = movesFrom(position);
    const cost = movesLeft < before.movesLeft ? 0 : movesLeft === before.movesLeft ? 1 : 2;
    steps.push({ move: { disk, from, to }, position, movesLeft, cost });
  }
  return { minimum, steps };
}
