import { pegOf, type Peg, type Puzzle } from 'ngx-hanoi/core';

/** The goal pegs, if the puzzle is to move a whole tower from A. Otherwise `undefined`. */
export function targetPegs({ start, goals }: Puzzle): Peg[] | undefined {
  const isTowerTrip = /^A+$/.test(start) && goals.every((goal) => new Set(goal).size === 1);
  return isTowerTrip ? goals.map((goal) => pegOf(goal, 1)).sort() : undefined;
}
