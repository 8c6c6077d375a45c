import { shortestCrossing } from './crossing';
import { assertThreePegs } from './assertions';
import { type Position } from './position';

/** The fewest moves from one position to another, in time linear in the disks. */
export function distance(from: Position, to: Position): bigint {
  assertThreePegs([from, to], 'engineOf(puzzle).movesLeft');
  return shortestCrossing(from, to)?.moves ?? 0n;
}

/** The goal that takes the fewest moves to reach; the first of them in a tie. */
export function nearestGoal(position: Position, goals: readonly Position[]): Position {
  if (goals.length === 0) throw new RangeError('A puzzle needs at least one goal.');
  assertThreePegs([position, ...goals], 'engineOf(puzzle).nearestGoal');
  return goals.reduce((best, goal) =>
    distance(position, goal) < distance(position, best) ? goal : best,
  );
}
