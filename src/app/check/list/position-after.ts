import { disksOn, PEGS, type Position } from 'ngx-hanoi/core';

/** Where legal moves such as `ACAB` lead. It makes no position for each, as there may be a million. */
export function positionAfter(start: Position, legalMoves: string): Position {
  const stacks = Object.fromEntries(PEGS.map((peg) => [peg, [...disksOn(start, peg)]]));
  for (let at = 0; at < legalMoves.length; at += 2)
    stacks[legalMoves[at + 1]].push(...stacks[legalMoves[at]].splice(-1));
  return [...start]
    .map((_, index) => PEGS.find((peg) => stacks[peg].includes(start.length - index)))
    .join('') as Position;
}
