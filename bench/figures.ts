/** One row of the table in docs/reference/performance.md. */
export interface Figure {
  readonly name: string;
  readonly measured: string;
  readonly target: string;
  readonly isMet: boolean;
}

export function percentile(values: readonly number[], share: number): number {
  const sorted = [...values].sort((one, other) => one - other);
  return sorted[Math.ceil(share * sorted.length) - 1];
}

/**
 * Runs the measurements in turn, so that changes in the machine's load affect them equally. Returns
 * the median of each.
 */
export async function interleave(
  rounds: number,
  ...measurements: (() => number | Promise<number>)[]
): Promise<number[]> {
  const results = measurements.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, measure] of measurements.entries()) results[index].push(await measure());
  }
  return results.map((values) => percentile(values, 0.5));
}

export function timed(work: () => unknown): number {
  const began = performance.now();
  work();
  return performance.now() - began;
}

export function ms(milliseconds: number): string {
  return `${milliseconds.toFixed(milliseconds < 10 ? 1 : 0)} ms`;
}

/** A figure for the ratio of two times. Its target is at most `limit`. */
export function ratio(name: string, [ours, theirs]: readonly number[], limit: number): Figure {
  return {
    name,
    measured: `${(ours / theirs).toFixed(2)}× (${ms(ours)}, ${ms(theirs)})`,
    target: `at most ${limit}×`,
    isMet: ours / theirs <= limit,
  };
}

/** A figure for one time. Its target is at most `limit` seconds. */
export function seconds(name: string, milliseconds: number, limit: number): Figure {
  return {
    name,
    measured: `${(milliseconds / 1000).toFixed(1)} s`,
    target: `at most ${limit} s`,
    isMet: milliseconds <= limit * 1000,
  };
}
