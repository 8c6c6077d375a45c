import { solveIteratively, solveRecursively, type RunCounts } from 'ngx-hanoi/core';

export const ALGORITHMS = [solveRecursively, solveIteratively];

export interface Run extends RunCounts {
  readonly milliseconds: number;
  /** Depends on every move and on their order. */
  readonly checksum: number;
}

/** A short run is repeated for this long, since browsers' clocks are coarse. */
const SHORTEST_MS = 60;
const MOVES_PER_REPORT = 2 ** 21;

/** Runs each algorithm, and reports the share of all the work that is done. */
export function measure(disks: number, report: (share: number) => void): Run[] {
  return ALGORITHMS.map((algorithm, index) => {
    let checksum = 0;
    let moves = 0;
    const visit = (disk: number, from: string, to: string): void => {
      const move = (disk << 16) | (from.charCodeAt(0) << 8) | to.charCodeAt(0);
      checksum = (Math.imul(checksum, 31) + move) | 0;
      if ((++moves & (MOVES_PER_REPORT - 1)) === 0)
        report((index + moves / 2 ** disks) / ALGORITHMS.length);
    };

    const began = performance.now();
    for (let runs = 1; ; runs++) {
      checksum = moves = 0;
      const counts = algorithm(disks, visit);
      const elapsed = performance.now() - began;
      if (elapsed >= SHORTEST_MS) return { ...counts, checksum, milliseconds: elapsed / runs };
    }
  });
}
