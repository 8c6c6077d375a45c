import type { TimedMove } from 'ngx-hanoi';
import { classicPuzzle, diskCount, engineOf, reviewGame } from 'ngx-hanoi/core';
import { hasMoves, unpackGame, type Win } from '../../profile/log/entries';

/**
 * The time at which a run first reached each headway. Headway is the minimum number of moves, minus
 * the moves still needed. In a perfect run, it equals the move's number.
 */
export type Pace = readonly number[];

export function paceOfMoves(disks: number, moves: readonly TimedMove[]): Pace {
  const { minimum, steps } = reviewGame(engineOf(classicPuzzle(disks)), moves);
  const pace = [0];
  steps.forEach(({ movesLeft }, index) => {
    if (Number(minimum - movesLeft) === pace.length) pace.push(moves[index].time);
  });
  return pace;
}

/** A run's pace. For a run that has only splits, the moves between two splits are spaced evenly. */
export function paceOf(run: Win): Pace {
  const disks = diskCount(run.puzzle.start);
  if (hasMoves(run)) return paceOfMoves(disks, unpackGame(run).moves);
  // The first move starts the clock.
  const pace = [0, 0];
  run.splits?.forEach((time, place) => {
    // When a disk reaches its final place, the smaller disks form one tower on another peg.
    const steps = 2 ** disks - 2 ** (disks - place - 1) - (pace.length - 1);
    const since = pace[pace.length - 1];
    for (let step = 1; step <= steps; step++) pace.push(since + ((time - since) * step) / steps);
  });
  return pace;
}

/** A run's headway at a given time, including a fraction of the move in progress. */
export function headwayAt(pace: Pace, time: number): number {
  let [reached, next] = [0, pace.length - 1];
  if (time >= pace[next]) return next;
  while (next - reached > 1) {
    const middle = (reached + next) >> 1;
    if (pace[middle] <= time) reached = middle;
    else next = middle;
  }
  return reached + (time - pace[reached]) / (pace[next] - pace[reached]);
}

/** The time that each move took. A detour is added to the move that it delayed. */
export function moveTimesOf(pace: Pace): number[] {
  return pace.slice(1).map((time, index) => time - pace[index]);
}
