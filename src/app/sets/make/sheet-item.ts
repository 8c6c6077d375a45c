import { diskCount, engineOf, type Layout } from 'ngx-hanoi/core';
import type { SetItem } from '../puzzle-set';

/** The moves of a tower of seven. Lines for more would not fit on a page with the boards. */
const MOST_WRITTEN_MOVES = 127;
/**
 * About twelve moves fit on a line, so this leaves room for a solution that is not the shortest.
 */
const MOVES_PER_LINE = 8;
const FEWEST_LINES = 2;
const LINES_TO_EXPLAIN = 5;

/** A puzzle, with what the worksheet needs to print it and its answer. */
export interface SheetItem extends SetItem {
  readonly layout: Layout;
  readonly disks: number;
  readonly minimum: number;
  /** A shortest way, as in `AB AC BC`, unless it is too long to write out. */
  readonly solution?: string;
  /** How many blank lines to print for the answer. */
  readonly lines: number;
}

export function sheetItemOf(item: SetItem): SheetItem {
  const { start } = item.puzzle;
  const engine = engineOf(item.puzzle);
  const minimum = Number(engine.movesLeft(start));
  const facts = { ...item, layout: engine.layout, disks: diskCount(start), minimum };
  if (minimum > MOST_WRITTEN_MOVES) return { ...facts, lines: LINES_TO_EXPLAIN };
  return {
    ...facts,
    solution: Array.from(engine.solve(start), ({ from, to }) => from + to).join(' '),
    lines: Math.max(FEWEST_LINES, Math.ceil(minimum / MOVES_PER_LINE)),
  };
}
