import type { CheckResult } from 'ngx-hanoi/core';

export interface SolvedShare {
  /** Absent for the lists whose size nobody gave. */
  readonly disks?: number;
  readonly group?: string;
  readonly total: number;
  /** The optimal ones included. */
  readonly solved: number;
  readonly optimal: number;
  readonly unfinished: number;
  readonly illegal: number;
  readonly unreadable: number;
  /** The illegal ones by the code of their fault, such as `empty-peg`. */
  readonly faults: Readonly<Record<string, number>>;
  /** The median number of the first illegal move, among the lists that have one. */
  readonly firstError?: number;
  /** Those with a doubt, whatever their verdict. */
  readonly doubted: number;
  /** Exported games that had help. */
  readonly assisted: number;
  /** Solved of the total, from 0 to 1. */
  readonly share: number;
}

export function isSolved({ verdict }: Pick<CheckResult, 'verdict'>): boolean {
  return verdict === 'optimal' || verdict === 'solved';
}

const NONE = {
  total: 0,
  solved: 0,
  optimal: 0,
  unfinished: 0,
  illegal: 0,
  unreadable: 0,
  doubted: 0,
  assisted: 0,
};

type Counts = typeof NONE &
  Pick<SolvedShare, 'disks' | 'group'> & { faults: Record<string, number>; errors: number[] };

/** Counts results by their group and their number of disks. */
export class SolvedTally {
  private readonly counts = new Map<string, Counts>();

  /** `given` is the size that was asked for, under which an unreadable list still counts. */
  add(
    result: Omit<CheckResult, 'message' | 'doubts'> & { readonly doubts?: readonly unknown[] },
    given?: number,
    group?: string,
  ): void {
    const { verdict, note, illegalMove, reading, assumed } = result;
    const disks = assumed?.includes('disks') ? undefined : (reading?.disks ?? given);
    const key = JSON.stringify([group, disks]);
    const counts = this.counts.get(key) ?? { ...NONE, disks, group, faults: {}, errors: [] };
    this.counts.set(key, counts);
    counts.total++;
    counts[verdict]++;
    if (verdict === 'optimal') counts.solved++;
    if (result.doubts?.length) counts.doubted++;
    if (result.assisted) counts.assisted++;
    if (illegalMove === undefined) return;
    counts.errors.push(illegalMove);
    counts.faults[note.code] = (counts.faults[note.code] ?? 0) + 1;
  }

  /** Group by group, from the fewest disks to the most, and then those of no known size. */
  shares(): SolvedShare[] {
    const byName = new Intl.Collator('en', { numeric: true });
    return [...this.counts.values()]
      .map(({ errors, faults, ...counts }) => ({
        ...counts,
        faults: { ...faults },
        firstError: medianOf(errors),
        share: counts.solved / counts.total,
      }))
      .sort(
        (one, other) =>
          byName.compare(one.group ?? '', other.group ?? '') ||
          (one.disks ?? Infinity) - (other.disks ?? Infinity),
      );
  }
}

function medianOf(numbers: readonly number[]): number | undefined {
  const sorted = Float64Array.from(numbers).sort();
  const middle = (sorted.length - 1) / 2;
  return middle < 0 ? undefined : (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
}
