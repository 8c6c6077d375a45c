import { pegIndex } from './peg';
import type { Position } from './position';
import type { Layout } from './rules';

/** More than the longest way, the 59,048 moves of ten disks between neighbours. */
const UNSEEN = 0xffff;

/** The fewest moves from every position to the nearest goal, by breadth-first search. */
export function distanceTable(
  layout: Layout,
  goals: readonly Position[],
): (position: Position) => number {
  const pegs = layout.pegs.length;
  const disks = goals[0].length;
  // A position is a number whose digits are its disks' pegs, with the smallest disk's last.
  const numberOf = (position: Position): number => {
    let number = 0;
    for (let index = 0; index < disks; index++) {
      number = number * pegs + position.charCodeAt(index) - 'A'.charCodeAt(0);
    }
    return number;
  };
  // A rule may be one-way, so the search runs from the goals along moves turned round.
  const sources = Uint8Array.from(layout.moves, ({ to }) => pegIndex(to));
  const targets = Uint8Array.from(layout.moves, ({ from }) => pegIndex(from));

  const distances = new Uint16Array(pegs ** disks).fill(UNSEEN);
  const queue = new Int32Array(distances.length);
  let end = 0;
  for (const goal of new Set(goals)) distances[(queue[end++] = numberOf(goal))] = 0;

  // For each peg, the worth of its top disk's digit. An empty peg's is beyond every disk's.
  const tops = new Int32Array(pegs);
  const empty = distances.length;
  for (let next = 0; next < end; next++) {
    const state = queue[next];
    for (let peg = 0; peg < pegs; peg++) tops[peg] = empty;
    for (let rest = state, worth = 1; worth < empty; worth *= pegs) {
      const above = (rest / pegs) | 0;
      const peg = rest - above * pegs;
      if (tops[peg] === empty) tops[peg] = worth;
      rest = above;
    }
    for (let move = 0; move < sources.length; move++) {
      const worth = tops[sources[move]];
      if (worth >= tops[targets[move]]) continue;
      const before = state + (targets[move] - sources[move]) * worth;
      if (distances[before] === UNSEEN) distances[(queue[end++] = before)] = distances[state] + 1;
    }
  }
  return (position) => distances[numberOf(position)];
}
