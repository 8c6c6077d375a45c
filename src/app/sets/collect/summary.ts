import type { CollectedTrial } from './read-trial';

/** The figures of one person or one puzzle. Times are in milliseconds. */
export interface Summary {
  readonly trials: number;
  readonly solved: number;
  /** Solved in the fewest moves, with no help. */
  readonly perfect: number;
  readonly helped: number;
  readonly violations: number;
  readonly flagged: number;
  /** The mean number of moves above the minimum, over the solved trials. */
  readonly spareMoves?: number;
  /** The median time to the first move, over the trials that have one. */
  readonly firstMove?: number;
  /** The median time of the solved trials. */
  readonly time?: number;
}

export function isPerfect({ row, minimum }: CollectedTrial): boolean {
  return !!row.solved && row.moves === minimum && !row.help;
}

/** Summarizes trials. A flagged trial counts only in `flagged`. */
export function summarize(all: readonly CollectedTrial[]): Summary {
  const trials = all.filter(({ flags }) => flags.length === 0);
  const solved = trials.filter(({ row }) => row.solved);
  const spare = sum(solved.map(({ row, minimum }) => (row.moves ?? 0) - minimum));
  return {
    trials: trials.length,
    solved: solved.length,
    perfect: solved.filter(isPerfect).length,
    helped: trials.filter(({ row }) => row.help).length,
    violations: sum(trials.map(({ row }) => row.violations ?? 0)),
    flagged: all.length - trials.length,
    spareMoves: solved.length > 0 ? spare / solved.length : undefined,
    firstMove: median(trials.flatMap(({ row }) => row.first_move_ms ?? [])),
    time: median(solved.flatMap(({ row }) => row.time_ms ?? [])),
  };
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

function median(values: readonly number[]): number | undefined {
  const sorted = [...values].sort((one, other) => one - other);
  const middle = (sorted.length - 1) / 2;
  return middle < 0 ? undefined : (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
}
