import { computed, inject, type Signal } from '@angular/core';
import { averagesOfFive } from '../../profile/log/averages';
import { isWin, rankedDisksOf, union, type Win } from '../../profile/log/entries';
import { Log } from '../../profile/log/log';
import { rangeOf, readGames, readWins, type LogDatabase } from '../../profile/log/log-database';

/** How many of a tower's latest runs are read and listed. */
const RUNS_LISTED = 100;

/** The Speed runs with one number of disks. */
export interface TowerRuns {
  /** The last runs, oldest first, without the deleted ones. */
  readonly recent: readonly Win[];
  /** The best run and the second best. In a tie, the earlier run ranks first. */
  readonly fastest: readonly Win[];
  readonly bestAverage?: number;
  /** The recent, the fastest and the deleted runs, oldest first. */
  readonly listed: readonly Win[];
}

interface StoredRuns {
  readonly disks: number;
  readonly recent: readonly Win[];
  readonly others: readonly Win[];
  readonly bestAverage?: number;
}

/** A tower's runs, calculated from the log. `undefined` while the log loads. */
export function injectTowerRuns(disks: () => number | undefined): Signal<TowerRuns | undefined> {
  const log = inject(Log);
  const query = log.watch({ topic: 'speed', params: () => disks() ?? 0, read: readRuns });
  return computed(() => {
    const stored = query();
    if (stored !== null && (!stored || stored.disks !== disks())) return undefined;
    const pending = log
      .pending()
      .filter(isWin)
      .filter((win) => rankedDisksOf(win) === disks());
    const listed = union(stored?.recent ?? [], stored?.others ?? [], pending);
    const counted = listed.filter(({ deleted }) => !deleted);
    const recent = union(stored?.recent ?? [], pending).filter(({ deleted }) => !deleted);
    // Runs that IndexedDB has refused are missing from its index, so calculate their averages here.
    const unstored = log.isFailing() ? averagesOfFive(recent) : [];
    const averages = [stored?.bestAverage, ...unstored].filter((average) => average !== undefined);
    return {
      recent,
      fastest: counted.toSorted((one, other) => one.time - other.time).slice(0, 2),
      bestAverage: averages.length > 0 ? Math.min(...averages) : undefined,
      listed,
    };
  });
}

async function readRuns(database: LogDatabase, disks: number): Promise<StoredRuns> {
  const [games, tower] = [readGames(database), rangeOf(disks)];
  const [recent, fastest, best, deleted] = await Promise.all([
    readWins(games, 'runs', tower, RUNS_LISTED, 'prev'),
    // Read one extra run, in case one of the two fastest is being deleted.
    readWins(games, 'times', tower, 3),
    games.index('averages').get(tower),
    games.index('unlisted').getAll('deleted'),
  ]);
  const others = [...fastest, ...deleted.filter((run) => rankedDisksOf(run) === disks)];
  return { disks, recent, others, bestAverage: best?.ao5 };
}
