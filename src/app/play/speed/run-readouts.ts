import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { GameService, injectHanoiIntl } from 'ngx-hanoi';
import { RunClock } from './run-clock';
import { formatGap, formatRunTime, aheadOrBehind } from './run-times';
import { SpeedGame } from './speed-game';
import { SPEED_TEXTS } from './speed-texts';

/** The clock, the gap to the rival, the best time and the moves. */
@Component({
  selector: 'app-run-readouts',
  imports: [RunClock],
  templateUrl: './run-readouts.html',
  styleUrl: './run-readouts.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RunReadouts {
  protected readonly game = inject(GameService);
  protected readonly speed = inject(SpeedGame);
  protected readonly intl = injectHanoiIntl();
  protected readonly texts = inject(SPEED_TEXTS);
  protected readonly formatRunTime = formatRunTime;
  protected readonly formatGap = formatGap;
  protected readonly aheadOrBehind = aheadOrBehind;
  protected readonly best = computed(() => this.speed.best()?.time);
  protected readonly gap = this.speed.gap;
}
