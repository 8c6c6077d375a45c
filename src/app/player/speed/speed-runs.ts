import { Injectable } from '@angular/core';
import { injectSavedItem, MAX_DISKS, MIN_DISKS } from 'ngx-hanoi';
import * as v from 'valibot';

/** For each tower. Its two fastest runs are kept as well: the record, and the one that it beat. */
export const RUNS_KEPT = 100;

const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const RunSchema = v.pipe(
  v.object({
    disks: v.pipe(Count, v.minValue(MIN_DISKS), v.maxValue(MAX_DISKS)),
    time: Count,
    moveCount: Count,
    /** When each disk reached home for good, the largest first. */
    splits: v.array(Count),
    /** When it was won, in milliseconds since 1970. */
    at: Count,
  }),
  v.check(({ disks, splits }) => splits.length === disks, 'a run has one split for each disk'),
);
export const SpeedRunsSchema = v.array(RunSchema);

export type SpeedRun = v.InferOutput<typeof RunSchema>;

/** Of two runs with one time, the earlier comes first. */
export function fastestFirst(runs: readonly SpeedRun[]): SpeedRun[] {
  return [...runs].sort((one, other) => one.time - other.time || one.at - other.at);
}

/** The finished runs of Speed. */
@Injectable({ providedIn: 'root' })
export class SpeedRuns {
  private readonly saved = injectSavedItem<readonly SpeedRun[]>({
    name: 'speed-runs',
    version: 1,
    initial: [],
    parse: (value) => v.parse(SpeedRunsSchema, value),
  });

  /** Oldest first. */
  readonly all = this.saved.value;

  /** One tower's runs, oldest first. */
  of(disks: number): SpeedRun[] {
    return this.all().filter((run) => run.disks === disks);
  }

  /** Adds a run as the newest, even if the system's clock has been put back. */
  add(run: Omit<SpeedRun, 'at'>): void {
    this.merge([{ ...run, at: Math.max(Date.now(), (this.all().at(-1)?.at ?? 0) + 1) }]);
  }

  /** Takes in the runs that it does not have. */
  merge(runs: readonly SpeedRun[]): void {
    this.saved.update((known) => {
      const byId = new Map([...runs, ...known].map((run) => [`${run.at} ${run.time}`, run]));
      return trim([...byId.values()].sort((one, other) => one.at - other.at));
    });
  }
}

function trim(runs: readonly SpeedRun[]): SpeedRun[] {
  const kept = new Set(
    [...new Set(runs.map(({ disks }) => disks))].flatMap((disks) => {
      const tower = runs.filter((run) => run.disks === disks);
      return [...tower.slice(-RUNS_KEPT), ...fastestFirst(tower).slice(0, 2)];
    }),
  );
  return runs.filter((run) => kept.has(run));
}
