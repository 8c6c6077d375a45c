/** The name of a peg. The classic board has the first three. */
export type Peg = 'A' | 'B' | 'C' | 'D' | 'E';

/** The classic pegs, from left to right. */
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

/** Whether a value is one of these pegs. */
export function isPeg(value: unknown, pegs = PEGS): value is Peg {
  return pegs.includes(value as Peg);
}

/** A peg's place from the left, from 0. */
export function pegIndex(peg: Peg): number {
  return peg.charCodeAt(0) - 'A'.charCodeAt(0);
}

export function isSameMove(one: Move, other: Move | undefined): boolean {
  return one.from === other?.from && one.to === other.to;
}

/** The classic peg that is neither of two different pegs. */
export function thirdPeg(one: Peg, other: Peg): Peg {
  if (one !== 'A' && other !== 'A') return 'A';
  return one !== 'B' && other !== 'B' ? 'B' : 'C';
}
