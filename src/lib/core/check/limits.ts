export const MAX_CHECKED_DISKS = 20;

// These bound the memory for the longest text.
/** Lines, or moves that share a line. */
export const MAX_CLAUSES = 2_200_000;
/** Clauses that differ in more than their numbers. */
export const MAX_WORDINGS = 100_000;
export const MAX_LISTS = 2000;
/** A longer clause is prose. */
export const MAX_CLAUSE_LENGTH = 1000;
