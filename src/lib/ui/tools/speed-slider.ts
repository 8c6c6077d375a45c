import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { MatSlider, MatSliderThumb } from '@angular/material/slider';
import { HanoiSolver } from '../../session/solver';
import { HanoiPreferences, AUTO_SOLVE_SPEEDS } from '../../storage/preferences';
import { injectHanoiIntl } from '../intl/inject-intl';

@Component({
  selector: 'hanoi-speed-slider',
  imports: [MatSlider, MatSliderThumb],
  template: `
    <mat-slider step="1" [max]="speeds.length - 1" [displayWith]="describeStop()">
      <input
        #thumb="matSliderThumb"
        matSliderThumb
        data-testid="speed"
        [value]="stop()"
        [attr.aria-label]="intl().speed"
        (input)="solver.setSpeed(speeds[thumb.value])"
        (valueChange)="solver.setSpeed(speeds[$event])"
      />
    </mat-slider>
  `,
  styles: `
    :host {
      display: flex;
      overflow-x: clip;
    }
    mat-slider {
      flex: 1;
      min-width: 0;
      margin: -2px 22px;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SpeedSlider {
  private readonly speed = inject(HanoiPreferences).speed;

  protected readonly solver = inject(HanoiSolver);
  protected readonly intl = injectHanoiIntl();
  protected readonly speeds = AUTO_SOLVE_SPEEDS;
  protected readonly stop = computed(() =>
    AUTO_SOLVE_SPEEDS.findIndex((stop) => stop >= this.speed()),
  );
  protected readonly describeStop = computed(() => {
    const intl = this.intl();
    return (stop: number): string => intl.speedValue(AUTO_SOLVE_SPEEDS[stop]);
  });
}
