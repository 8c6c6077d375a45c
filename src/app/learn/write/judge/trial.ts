import { thirdPeg, type Peg } from 'ngx-hanoi/core';

/** A tower that a program is asked to move. */
export interface Trial {
  readonly disks: number;
  readonly from: Peg;
  readonly to: Peg;
}

export const TESTS: readonly Trial[] = [
  ...[1, 2, 3, 4, 5, 6].map(fromAToC),
  { disks: 3, from: 'A', to: 'B' },
  { disks: 4, from: 'B', to: 'C' },
  { disks: 3, from: 'C', to: 'A' },
];

export function fromAToC(disks: number): Trial {
  return { disks, from: 'A', to: 'C' };
}

/** The start, the goal and the spare peg. Every list of three pegs here is in this order. */
export function pegsOf({ from, to }: Trial): Peg[] {
  return [from, to, thirdPeg(from, to)];
}

export function fewestFor({ disks }: Trial): number {
  return 2 ** disks - 1;
}

/** How to interpret the peg names and the arguments in one recorded run. */
export interface Reading {
  /** What the program calls the start, the goal and the spare peg. */
  readonly names: readonly string[];
  /** The tested function's name, and the indexes of its size, start and goal arguments. */
  readonly job?: {
    readonly name: string;
    readonly size: number;
    readonly from: number;
    readonly to: number;
  };
}
