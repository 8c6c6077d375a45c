// The controls that bring in Angular's forms. They load after the board, and in one request.
import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { MatRadioButton, MatRadioGroup } from '@angular/material/radio';
import { MatSlider, MatSliderThumb } from '@angular/material/slider';
import { classicPuzzle } from 'ngx-hanoi/core';
// For the bundler, as in all lazy code. No name may come through it: development builds import this
// file statically, before the entry point has finished.
import '../../public-api';
import { HanoiSolver } from '../../capabilities/auto-solve/solver';
import { HanoiPreferences, SPEEDS } from '../../capabilities/preferences/preferences';
import { HanoiRecords } from '../../capabilities/records/records';
import { HANOI_CONFIG } from '../../game/config';
import { GameService } from '../../game/game-service';
import { injectHanoiIntl } from '../intl/hanoi-intl';
import { HanoiStars } from '../stars/stars';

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
  protected readonly speeds = SPEEDS;
  protected readonly stop = computed(() => SPEEDS.findIndex((stop) => stop >= this.speed()));
  protected readonly describeStop = computed(() => {
    const intl = this.intl();
    return (stop: number): string => intl.speedValue(SPEEDS[stop]);
  });
}

@Component({
  selector: 'hanoi-presets',
  imports: [HanoiStars, MatRadioButton, MatRadioGroup],
  template: `
    <mat-radio-group
      [attr.aria-label]="intl().difficulty"
      [value]="game.isClassic() ? game.disks() : null"
      [disabled]="game.phase() !== 'ready'"
      (change)="game.newGame({ disks: $event.value })"
    >
      @for (preset of presets; track preset.disks) {
        <div>
          <mat-radio-button data-testid="preset" [value]="preset.disks">
            {{ intl().presetName(preset.name) }}
          </mat-radio-button>
          <small>{{ intl().diskCount(preset.disks) }}</small>
          <hanoi-stars [stars]="starsAt(preset.disks)" />
        </div>
      }
    </mat-radio-group>
  `,
  styles: `
    mat-radio-group {
      display: flex;
      flex-wrap: wrap;
      justify-content: space-between;
      margin-inline: -10px 4px;
    }
    small,
    hanoi-stars {
      display: none;
    }
    @container hanoi-game (width >= 58rem) {
      div {
        display: flex;
        flex-basis: 100%;
        align-items: center;
        gap: 8px;
      }
      small {
        display: block;
        flex: 1;
        color: var(--_hanoi-on-surface-variant);
      }
      hanoi-stars {
        display: flex;
      }
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Presets {
  private readonly records = inject(HanoiRecords);

  protected readonly game = inject(GameService);
  protected readonly presets = inject(HANOI_CONFIG).presets;
  protected readonly intl = injectHanoiIntl();

  protected starsAt(disks: number): number {
    return this.records.of(classicPuzzle(disks, this.game.winRule()))?.stars ?? 0;
  }
}
