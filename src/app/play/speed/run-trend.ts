import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { averageOf, formatRunTime } from '../../player/speed/run-times';
import { SpeedChart } from '../../player/speed/speed-chart';
import { bestAverageOf } from '../../player/speed/speed-runs';
import { MoveBars } from './move-bars';
import { SpeedGame } from './speed-game';
import { SPEED_TEXTS } from '../../player/speed/speed-texts';

/** The averages, the last run's pace and the charts. */
@Component({
  selector: 'app-run-trend',
  imports: [MoveBars, SpeedChart],
  template: `
    <dl>
      @for (count of [5, 12]; track count) {
        <div [title]="texts().averageNote(count)">
          <dt [textContent]="texts().average(count)"></dt>
          <dd [attr.data-testid]="'ao' + count" [textContent]="average(count)"></dd>
        </div>
      }
      <div>
        <dt [textContent]="texts().bestAverage"></dt>
        <dd data-testid="best-ao5" [textContent]="bestAverage()"></dd>
      </div>
      <div [title]="texts().paceNote">
        <dt [textContent]="texts().pace"></dt>
        <dd data-testid="pace" [textContent]="pace()"></dd>
      </div>
    </dl>
    <app-move-bars [runs]="runs()" />
    <app-speed-chart [runs]="runs()" />
  `,
  styleUrl: './run-trend.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RunTrend {
  protected readonly texts = inject(SPEED_TEXTS);
  protected readonly runs = inject(SpeedGame).runs;
  protected readonly bestAverage = computed(() => formatRunTime(bestAverageOf(this.runs())));
  protected readonly pace = computed(() => {
    const last = this.runs().at(-1);
    return last?.time ? this.texts().paceValue((1000 * last.moveCount) / last.time) : '–';
  });

  protected average(count: number): string {
    return formatRunTime(averageOf(this.runs(), count));
  }
}
