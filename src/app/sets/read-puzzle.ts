import type { MAX_DISKS } from 'ngx-hanoi';
import {
  layoutOf,
  maxVariantDisks,
  parsePositionOn,
  parseRules,
  PEG_COUNTS,
  RULES,
  type Puzzle,
  type Rules,
} from 'ngx-hanoi/core';

/** A copy of `MAX_DISKS`. Importing its value would pull Angular into Collect's worker. */
const MAX_CLASSIC_DISKS: typeof MAX_DISKS = 16;

export type PuzzleFlaw =
  | { readonly code: 'form' | 'rules' | 'sizes' | 'solved' }
  | { readonly code: 'letters'; readonly pegs: readonly string[] }
  | { readonly code: 'disks'; readonly most: number };

export function maxDisks(rules?: Rules): number {
  return rules && parseRules(rules) ? maxVariantDisks(rules) : MAX_CLASSIC_DISKS;
}

/** A puzzle from a link or a file, or why it cannot be played. */
export function readPuzzle(start = '', goal = '', pegs = 3, rule = 'any'): Puzzle | PuzzleFlaw {
  if (!start || !goal) return { code: 'form' };
  if (!PEG_COUNTS.some((count) => count === pegs) || !RULES.some((name) => name === rule)) {
    return { code: 'rules' };
  }
  const rules = parseRules({ pegs, rule });
  const layout = layoutOf(rules);
  if (!new RegExp(`^[${layout.pegs.join('')}]+$`, 'i').test(start + goal)) {
    return { code: 'letters', pegs: layout.pegs };
  }
  if (start.length !== goal.length) return { code: 'sizes' };
  if (start.length > maxDisks(rules)) return { code: 'disks', most: maxDisks(rules) };
  const [from, to] = [start, goal].map((text) => parsePositionOn(layout.pegs, text));
  return from === to ? { code: 'solved' } : { start: from, goals: [to], ...(rules && { rules }) };
}
