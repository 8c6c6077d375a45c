import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { averageOf } from '../../profile/log/averages';
import { formatRunTime } from './run-times';
import { SpeedChart } from './speed-chart';
import { MoveBars } from './move-bars';
import { SpeedGame } from './speed-game';
import { SPEED_TEXTS } from './speed-texts';

/** Shows the average times, the last run's moves per second, and the charts. */
@Component({
  selector: 'app-run-trend',
  imports: [MoveBars, SpeedChart],
  template: `
    <dl>
      <div [title]="texts().averageNote(12)">
        <dt [textContent]="texts().average(12)"></dt>
        <dd data-testid="ao12" [textContent]="average()"></dd>
      </div>
      <div>
        <dt [textContent]="texts().bestAverage"></dt>
        <dd data-testid="best-ao5" [textContent]="bestAverage()"></dd>
      </div>
      <div [title]="texts().paceNote">
        <dt [textContent]="texts().pace"></dt>
        <dd data-testid="pace" [textContent]="pace()"></dd>
      </div>
    </dl>
    @if (tower(); as tower) {
      <app-move-bars [tower]="tower" />
      <app-speed-chart [runs]="tower.recent" />
    }
  `,
  styleUrl: './run-trend.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RunTrend {
  protected readonly texts = inject(SPEED_TEXTS);
  protected readonly tower = inject(SpeedGame).runs;
  protected readonly average = computed(() =>
    formatRunTime(averageOf(this.tower()?.recent ?? [], 12)),
  );
  protected readonly bestAverage = computed(() => formatRunTime(this.tower()?.bestAverage));
  protected readonly pace = computed(() => {
    const last = this.tower()?.recent.at(-1);
    return last?.time ? this.texts().paceValue((1000 * last.moveCount) / last.time) : '–';
  });
}
