import type { Win } from './entries';

export const hundredthsOf = (milliseconds: number): number => Math.floor(milliseconds / 10);

/**
 * The mean time of the last `count` runs without the best and the worst, or `undefined` with fewer
 * runs. Like a cube timer, it averages the displayed times and rounds to the nearest hundredth.
 */
export function averageOf(runs: readonly { time: number }[], count: number): number | undefined {
  if (runs.length < count) return undefined;
  const times = runs.slice(-count).map(({ time }) => hundredthsOf(time));
  const sum = times.reduce((one, other) => one + other);
  return Math.round((sum - Math.min(...times) - Math.max(...times)) / (count - 2)) * 10;
}

/** For each of a tower's consecutive runs, the average of the five that begin with it. */
export function averagesOfFive(runs: readonly Win[]): (number | undefined)[] {
  return runs.map(({ average }, index) =>
    average === undefined ? averageOf(runs.slice(index, index + 5), 5) : (average ?? undefined),
  );
}
