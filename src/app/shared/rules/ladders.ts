import { maxVariantDisks, towerPuzzle, type Puzzle, type Rules } from 'ngx-hanoi/core';

const FIRST_DISKS = 3;

/** The rules that have a ladder: a series of towers, each with one more disk than the last. */
export const LADDER_RULES: readonly Rules[] = [
  { pegs: 4, rule: 'any' },
  { pegs: 5, rule: 'any' },
  { pegs: 3, rule: 'cyclic' },
  { pegs: 3, rule: 'adjacent' },
];

export function ladderOf(rules: Rules): Puzzle[] {
  const length = maxVariantDisks(rules) - FIRST_DISKS + 1;
  return Array.from({ length }, (_, rung) => towerPuzzle(FIRST_DISKS + rung, rules));
}
