import { Injectable } from '@angular/core';
import {
  checkSnapshot,
  injectSavedItem,
  MAX_DISKS,
  MIN_DISKS,
  unpackMoves,
  type HanoiSavedItem,
  type PackedMoves,
} from 'ngx-hanoi';
import { classicPuzzle } from 'ngx-hanoi/core';
import * as v from 'valibot';
import { ANY_RULES } from '../saved-games';
import { averageOf } from './run-times';

/** For each tower. Its record, the run that the record beat and its best average are kept as well. */
export const RUNS_KEPT = 100;
/** The newest so many of a tower keep their moves, and so do its two fastest. */
export const RUNS_WITH_MOVES = 12;
/** A longer run keeps only its splits. Its moves would crowd the saved games out of storage. */
export const MAX_KEPT_MOVES = 2000;

const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const RunFields = v.object({
  disks: v.pipe(Count, v.minValue(MIN_DISKS), v.maxValue(MAX_DISKS)),
  time: Count,
  moveCount: Count,
  /** When each disk reached home for good, the largest first. */
  splits: v.array(Count),
  /** When it was won, in milliseconds since 1970. */
  at: Count,
  moves: v.optional(v.custom<PackedMoves>(Boolean)),
  /** The average of this run and the next four, noted when it left the newest `RUNS_KEPT`. */
  average: v.optional(Count),
});
export const SpeedRunsSchema = v.array(
  v.pipe(
    RunFields,
    v.check(({ disks, splits }) => splits.length === disks, 'a run has one split for each disk'),
    v.check(hasSoundMoves, "a run's moves win its tower"),
  ),
);

export type SpeedRun = v.InferOutput<typeof RunFields>;

function hasSoundMoves({ disks, time, moves }: SpeedRun): boolean {
  if (!moves) return true;
  try {
    const game = { puzzle: classicPuzzle(disks), moves: unpackMoves(moves), time, assisted: false };
    return checkSnapshot(game, ANY_RULES) === 'won';
  } catch {
    return false;
  }
}

const idOf = ({ at, time }: SpeedRun): string => `${at} ${time}`;

/** Of two runs with one time, the earlier comes first. */
export function fastestFirst(runs: readonly SpeedRun[]): SpeedRun[] {
  return [...runs].sort((one, other) => one.time - other.time || one.at - other.at);
}

export function oldestFirst(runs: readonly SpeedRun[]): SpeedRun[] {
  return [...runs].sort((one, other) => one.at - other.at);
}

/** The best average of five runs in a row, of one tower's runs. */
export function bestAverageOf(runs: readonly SpeedRun[]): number | undefined {
  const averages = runs.flatMap((run, index) => {
    // The runs that followed an older one are gone.
    const isRecent = index >= runs.length - RUNS_KEPT;
    return run.average ?? (isRecent ? averageOf(runs.slice(index, index + 5), 5) : undefined) ?? [];
  });
  return averages.length > 0 ? Math.min(...averages) : undefined;
}

/** The finished runs of Speed. */
@Injectable({ providedIn: 'root' })
export class SpeedRuns {
  private readonly saved = injectRuns('speed-runs');
  private readonly setAside = injectRuns('speed-deleted');

  /** Oldest first. */
  readonly all = this.saved.value;
  /** The runs that count for nothing until `merge` brings them back. */
  readonly deleted = this.setAside.value;

  /** One tower's runs, oldest first. */
  of(disks: number): SpeedRun[] {
    return this.all().filter((run) => run.disks === disks);
  }

  /** One tower's runs with the deleted ones among them, oldest first. */
  withDeleted(disks: number): SpeedRun[] {
    return oldestFirst([...this.all(), ...this.deleted()].filter((run) => run.disks === disks));
  }

  /** Adds a run as the newest, even if the system's clock has been put back. */
  add(run: Omit<SpeedRun, 'at'>): void {
    const newest = oldestFirst([...this.all(), ...this.deleted()]).at(-1);
    const added = { ...run, at: Math.max(Date.now(), (newest?.at ?? 0) + 1) };
    this.saved.update((known) => trim(joined([added], withAverageNoted(known, run.disks))));
  }

  /** Takes in the runs that it does not have, deleted ones too. */
  merge(runs: readonly SpeedRun[]): void {
    this.saved.update((known) => trim(joined(runs, known)));
    if (this.deleted().length > 0) this.setAside.update((deleted) => without(runs, deleted));
  }

  /** Takes in a backup's runs. One that has been deleted here since stays deleted. */
  restore(runs: readonly SpeedRun[]): void {
    this.merge(without(this.deleted(), runs));
  }

  delete(run: SpeedRun): void {
    this.setAside.update((deleted) =>
      [...without([run], deleted), run].map((one, index, all) =>
        index < all.length - RUNS_WITH_MOVES ? withoutMoves(one) : one,
      ),
    );
    this.saved.update((known) => without([run], known));
  }
}

function injectRuns(name: string): HanoiSavedItem<readonly SpeedRun[]> {
  const parse = (value: unknown): readonly SpeedRun[] => v.parse(SpeedRunsSchema, value);
  return injectSavedItem({ name, version: 1, initial: [], parse });
}

function joined(runs: readonly SpeedRun[], known: readonly SpeedRun[]): SpeedRun[] {
  return oldestFirst([...new Map([...runs, ...known].map((run) => [idOf(run), run])).values()]);
}

function without(unwanted: readonly SpeedRun[], runs: readonly SpeedRun[]): SpeedRun[] {
  const ids = new Set(unwanted.map(idOf));
  return runs.filter((run) => !ids.has(idOf(run)));
}

function withoutMoves(run: SpeedRun): SpeedRun {
  const rest = { ...run };
  delete rest.moves;
  return rest;
}

/** Notes the average on the run that one more of its tower will push out. */
function withAverageNoted(runs: readonly SpeedRun[], disks: number): readonly SpeedRun[] {
  const recent = runs.filter((run) => run.disks === disks).slice(-RUNS_KEPT);
  if (recent.length < RUNS_KEPT) return runs;
  const average = recent[0].average ?? averageOf(recent.slice(0, 5), 5);
  return runs.map((run) => (run === recent[0] ? { ...run, average } : run));
}

function trim(runs: readonly SpeedRun[]): SpeedRun[] {
  const towers = [...new Set(runs.map(({ disks }) => disks))].map((disks) =>
    runs.filter((run) => run.disks === disks),
  );
  const whole = new Set(
    towers.flatMap((tower) => [
      ...tower.slice(-RUNS_WITH_MOVES),
      ...fastestFirst(tower).slice(0, 2),
    ]),
  );
  const kept = new Set(
    towers.flatMap((tower) => {
      const best = Math.min(...tower.map(({ average }) => average ?? Infinity));
      return [...tower.slice(-RUNS_KEPT), tower.find(({ average }) => average === best)];
    }),
  );
  return runs.flatMap((run) => {
    if (whole.has(run)) return run;
    return kept.has(run) ? withoutMoves(run) : [];
  });
}
