import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { formatRunTime } from './run-times';
import { SpeedGame } from './speed-game';

/**
 * The play time in hundredths. It is a separate component, so that a tick updates no other readout.
 */
@Component({
  selector: 'app-run-clock',
  template: '<span data-testid="play-time" [textContent]="time()"></span>',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RunClock {
  private readonly speed = inject(SpeedGame);

  protected readonly time = computed(() => formatRunTime(this.speed.time()));
}
