import type { RefusalNote } from './check-note';
import { Refusal } from './refusal';

export const MAX_CHECKED_DISKS = 20;
/** A longer clause is prose. */
export const MAX_CLAUSE_LENGTH = 1000;

// These bound the memory: lines or moves, clauses that differ in more than numbers, and lists.
export const CLAUSES = { code: 'too-many-lines', limit: 2_200_000 } as const;
export const WORDINGS = { code: 'too-varied', limit: 100_000 } as const;
export const LISTS = { code: 'too-many-lists', limit: 2000 } as const;

export function assertWithin(most: RefusalNote & { limit: number }, count: number): void {
  if (count > most.limit) throw new Refusal({ ...most });
}
