import { Refusal } from './refusal';

export const MAX_CHECKED_DISKS = 20;
/** A longer clause is prose. */
export const MAX_CLAUSE_LENGTH = 1000;

/** These bound the memory: lines or moves, clauses that differ in more than numbers, and lists. */
const LIMITS = { 'too-many-lines': 2_200_000, 'too-varied': 100_000, 'too-many-lists': 2000 };

export function assertWithin(code: keyof typeof LIMITS, count: number): void {
  if (count > LIMITS[code]) throw new Refusal({ code, limit: LIMITS[code] });
}
