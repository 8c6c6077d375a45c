import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { HanoiDiskStepper, HanoiGame, HanoiPreferences, MIN_DISKS } from 'ngx-hanoi';
import { enterMode } from '../../player/mode';
import { RunReadouts } from './run-readouts';
import { RunResult } from './run-result';
import { RunSplits } from './run-splits';
import { RunTrend } from './run-trend';
import { SpeedKeyboard } from './speed-keyboard';
import { SpeedKeys } from '../../player/speed/speed-keys';
import { SPEED_TEXTS } from '../../player/speed/speed-texts';

@Component({
  selector: 'app-speed-page',
  imports: [
    HanoiDiskStepper,
    HanoiGame,
    MatButton,
    RunReadouts,
    RunResult,
    RunSplits,
    RunTrend,
    SpeedKeyboard,
  ],
  template: `
    <hanoi-game appSpeedKeyboard [moveKeys]="letterKeys() ? keys.labels() : undefined">
      <app-run-readouts hanoiTop />
      <hanoi-disk-stepper
        hanoiTop
        [disks]="mode.game.disks()"
        [min]="minDisks"
        (disksChange)="mode.game.newGame({ disks: $event })"
      />
      <app-run-result hanoiSetup />
      <div hanoiLog>
        <app-run-trend />
        <app-run-splits />
        <button type="button" matButton (click)="changeKeys()">{{ texts().keys.title }}</button>
      </div>
    </hanoi-game>
  `,
  styleUrls: ['../mode-page.scss', './speed-page.scss'],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SpeedPage {
  protected readonly mode = enterMode();
  protected readonly keys = inject(SpeedKeys);
  protected readonly letterKeys = inject(HanoiPreferences).letterKeys;
  protected readonly texts = inject(SPEED_TEXTS);
  protected readonly minDisks = MIN_DISKS;

  protected changeKeys(): void {
    void this.mode.dialogs.open(async () => (await import('./rebind-dialog')).RebindDialog);
  }
}
