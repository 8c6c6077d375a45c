import { MAX_DISKS, MIN_DISKS, type HanoiRecordBook } from 'ngx-hanoi';
import { classicPuzzle, diskCount, puzzleId, type Puzzle, type WinRule } from 'ngx-hanoi/core';
import { LADDER_RULES, ladderOf } from '../../shared/rules/ladders';

/** The smallest tower that is worth suggesting. */
const FIRST_DISKS = 3;

const classicLadder = (winRule: WinRule): Puzzle[] =>
  Array.from({ length: MAX_DISKS - MIN_DISKS + 1 }, (_, rung) =>
    classicPuzzle(MIN_DISKS + rung, winRule),
  );

/** A ladder is the towers of one set of rules, from the smallest to the largest. */
export const LADDERS: readonly (readonly Puzzle[])[] = [
  classicLadder('C'),
  classicLadder('B-or-C'),
  ...LADDER_RULES.map(ladderOf),
];

/**
 * The towers that have a record, and the next to try: one disk more or, after the largest, one that
 * was skipped.
 */
export function rungsOf(ladder: readonly Puzzle[], records: HanoiRecordBook): Puzzle[] {
  const isSolved = (puzzle: Puzzle): boolean => !!records[puzzleId(puzzle)];
  const isOpen = (puzzle: Puzzle): boolean =>
    diskCount(puzzle.start) >= FIRST_DISKS && !isSolved(puzzle);
  const next = ladder.slice(ladder.findLastIndex(isSolved) + 1).find(isOpen) ?? ladder.find(isOpen);
  return ladder.filter((puzzle) => puzzle === next || isSolved(puzzle));
}
