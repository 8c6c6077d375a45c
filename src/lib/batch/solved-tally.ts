import type { CheckResult } from 'ngx-hanoi/core';

export interface SolvedShare {
  /** Absent for unreadable lists whose size nothing gave. */
  readonly disks?: number;
  readonly total: number;
  /** The optimal ones included. */
  readonly solved: number;
  readonly optimal: number;
  /** Those with a doubt, whatever their verdict. */
  readonly doubted: number;
  /** Exported games that had help. */
  readonly assisted: number;
  /** Solved of the total, from 0 to 1. */
  readonly share: number;
}

export function isSolved({ verdict }: CheckResult): boolean {
  return verdict === 'optimal' || verdict === 'solved';
}

/** Counts results by their number of disks, and keeps none of them. */
export class SolvedTally {
  private readonly byDisks = new Map<number | undefined, SolvedShare>();

  /** `given` is the `disks` option, under which an unreadable list still counts. */
  add(result: CheckResult, given?: number): void {
    const disks = result.reading?.disks ?? given;
    const before = this.byDisks.get(disks);
    const total = (before?.total ?? 0) + 1;
    const solved = (before?.solved ?? 0) + Number(isSolved(result));
    const optimal = (before?.optimal ?? 0) + Number(result.verdict === 'optimal');
    const doubted = (before?.doubted ?? 0) + Number(!!result.doubts);
    const assisted = (before?.assisted ?? 0) + Number(!!result.assisted);
    const share = solved / total;
    this.byDisks.set(disks, { disks, total, solved, optimal, doubted, assisted, share });
  }

  /** From the fewest disks to the most, and then those of no known size. */
  shares(): SolvedShare[] {
    return [...this.byDisks.values()].sort(
      (one, other) => (one.disks ?? Infinity) - (other.disks ?? Infinity),
    );
  }
}
