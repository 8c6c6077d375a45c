import type { Sort } from '@angular/material/sort';
import type { CheckVerdict } from 'ngx-hanoi/core';
import type { Answer } from './answer';

const VERDICTS: readonly CheckVerdict[] = [
  'optimal',
  'solved',
  'unfinished',
  'illegal',
  'unreadable',
];
const names = new Intl.Collator(undefined, { numeric: true });

/** The number that each column holds, or sorts by. */
export const NUMBERS = {
  verdict: ({ verdict }) => VERDICTS.indexOf(verdict),
  disks: ({ disks }) => disks,
  moves: ({ moveCount }) => moveCount,
  illegal: ({ illegalMove }) => illegalMove,
  doubts: ({ doubts }) => doubts.length,
} satisfies Record<string, (answer: Answer) => number | undefined>;

/** Empty cells come last in either direction, and ties keep the order of the files. */
export function sortAnswers(
  answers: readonly Answer[],
  { active, direction }: Sort,
): readonly Answer[] {
  if (!direction) return answers;
  const sign = direction === 'asc' ? 1 : -1;
  if (active === 'name') return [...answers].sort((one, other) => sign * byName(one, other));
  const numberOf = NUMBERS[active as keyof typeof NUMBERS];
  const keyOf = (answer: Answer): number => sign * (numberOf(answer) ?? sign * Number.MAX_VALUE);
  return [...answers].sort((one, other) => keyOf(one) - keyOf(other));
}

function byName(one: Answer, other: Answer): number {
  return (
    names.compare(one.file, other.file) ||
    names.compare(one.id ?? '', other.id ?? '') ||
    (one.row ?? 0) - (other.row ?? 0)
  );
}
