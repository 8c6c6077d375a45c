/** The fewest disks of a classic tower. */
export const MIN_DISKS = 2;

/** The most disks that a game has: more would not stay legible on a phone. */
export const MAX_DISKS = 16;

/** Keeps the log below the height that browsers allow an element, and a save within its quota. */
export const MAX_MOVES = 250_000;
