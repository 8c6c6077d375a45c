/** The name of a peg. */
export type Peg = 'A' | 'B' | 'C';

/** Every peg, from left to right. */
export const PEGS: readonly Peg[] = ['A', 'B', 'C'];

/** A move of the top disk of one peg to another. */
export interface Move {
  readonly from: Peg;
  readonly to: Peg;
}

/** A move with the disk that makes it. Disk 1 is the smallest. */
export interface DiskMove extends Move {
  readonly disk: number;
}

export function isPeg(value: unknown): value is Peg {
  return PEGS.includes(value as Peg);
}

/** The peg that is neither of two different pegs. */
export function thirdPeg(one: Peg, other: Peg): Peg {
  if (one !== 'A' && other !== 'A') return 'A';
  return one !== 'B' && other !== 'B' ? 'B' : 'C';
}
