import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { formatRunTime } from './run-times';
import { hasMoves } from '../../profile/log/entries';
import type { TowerRuns } from './speed-runs';
import { SPEED_TEXTS } from './speed-texts';
import { moveTimesOf, paceOf } from './pace';

const SLOWEST_NAMED = 3;
const RUNS_IN_MEDIAN = 12;
/** More bars than this could not be told apart. */
const MAX_MOVES_CHARTED = 2000;

/**
 * Charts each move's time: a bar for the median of the recent runs, and a line for the best run.
 */
@Component({
  selector: 'app-move-bars',
  templateUrl: './move-bars.html',
  styleUrl: './move-bars.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class MoveBars {
  readonly tower = input.required<TowerRuns>();

  protected readonly texts = inject(SPEED_TEXTS);
  protected readonly format = formatRunTime;
  protected readonly limit = MAX_MOVES_CHARTED;
  protected readonly chart = computed(() => {
    // Use only runs with moves: estimating from splits would spread one stall over several moves.
    const recent = this.tower()
      .recent.slice(-RUNS_IN_MEDIAN)
      .filter((run) => hasMoves(run) && run.moveCount <= MAX_MOVES_CHARTED)
      .map((run) => moveTimesOf(paceOf(run)));
    if (recent.length === 0) return undefined;
    const bars = moveTimesOf(paceOf(this.tower().fastest[0])).map((best, index) => ({
      move: index + 1,
      median: medianOf(recent.map((times) => times[index])),
      best,
    }));
    const slowest = bars
      .slice(1)
      .sort((one, other) => other.median - one.median)
      .slice(0, SLOWEST_NAMED);
    const top = Math.max(slowest[0].median, 1) * 1.1;
    const line = bars
      .map(({ move, best }) => `M${move - 1} ${top - Math.min(best, top)}h1`)
      .join('');
    return { bars, slowest, top, line, count: recent.length };
  });
}

function medianOf(values: readonly number[]): number {
  const sorted = values.toSorted((one, other) => one - other);
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
}
