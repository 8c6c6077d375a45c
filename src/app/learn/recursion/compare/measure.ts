import { solveIteratively, solveRecursively, type RunCounts } from 'ngx-hanoi/core';

export const ALGORITHMS = [solveRecursively, solveIteratively];

export interface Run extends RunCounts {
  readonly milliseconds: number;
  /** A hash of the moves in order, to check that both algorithms give the same solution. */
  readonly checksum: number;
}

/** A short run is repeated for this long in each turn, since browsers' clocks are coarse. */
const TURN_MS = 10;
const TURNS = 9;
/** No new round of turns begins once the measurement has taken this long. */
const ENOUGH_MS = 1000;
/** Both algorithms run this first, so that neither is timed before the JIT has compiled it. */
const WARM_UP = { disks: 8, runs: 2000 };
const MOVES_PER_REPORT = 2 ** 21;

/**
 * Times the algorithms alternately, and returns the fastest turn of each. `report` gets the
 * progress of the first round, from 0 to 1.
 */
export function measure(disks: number, report: (share: number) => void): Run[] {
  let [checksum, moves, finished] = [0, 0, 0];
  // Share one callback. With two, the JIT would inline only the first, and favour its algorithm.
  const visit = (disk: number, from: string, to: string): void => {
    const move = (disk << 16) | (from.charCodeAt(0) << 8) | to.charCodeAt(0);
    checksum = (Math.imul(checksum, 31) + move) | 0;
    if ((++moves & (MOVES_PER_REPORT - 1)) === 0 && finished < ALGORITHMS.length)
      report((finished + moves / 2 ** disks) / ALGORITHMS.length);
  };
  const takeTurn = (algorithm: (typeof ALGORITHMS)[number]): Run => {
    const began = performance.now();
    for (let runs = 0, batch = 1; ; batch *= 2) {
      let counts: RunCounts | undefined;
      for (let run = 0; run < batch; run++, runs++) {
        checksum = moves = 0;
        counts = algorithm(disks, visit);
      }
      const elapsed = performance.now() - began;
      if (!counts || elapsed < TURN_MS) continue;
      finished++;
      return { ...counts, checksum, milliseconds: elapsed / runs };
    }
  };

  for (let run = 0; run < WARM_UP.runs; run++) {
    for (const algorithm of ALGORITHMS) algorithm(WARM_UP.disks, visit);
  }
  const began = performance.now();
  let best = ALGORITHMS.map(takeTurn);
  for (let turn = 1; turn < TURNS && performance.now() - began < ENOUGH_MS; turn++) {
    best = ALGORITHMS.map(takeTurn).map((run, index) =>
      run.milliseconds < best[index].milliseconds ? run : best[index],
    );
  }
  return best;
}
