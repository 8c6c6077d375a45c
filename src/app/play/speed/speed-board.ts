import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { RouterLink } from '@angular/router';
import { HanoiDiskStepper, HanoiGame, HanoiPreferences, MIN_DISKS } from 'ngx-hanoi';
import { enterMode } from '../../player/mode';
import { RivalTrack } from './rival-track';
import { RunReadouts } from './run-readouts';
import { RunResult } from './run-result';
import { RunSplits } from './run-splits';
import { RunTrend } from './run-trend';
import { SpeedGame } from './speed-game';
import { SpeedKeyboard } from './speed-keyboard';
import { SpeedKeys } from '../../player/speed/speed-keys';
import { SPEED_TEXTS } from '../../player/speed/speed-texts';

/** One session of Speed: the player's own, or a challenge's. */
@Component({
  selector: 'app-speed-board',
  imports: [
    HanoiDiskStepper,
    HanoiGame,
    MatButton,
    RivalTrack,
    RouterLink,
    RunReadouts,
    RunResult,
    RunSplits,
    RunTrend,
    SpeedKeyboard,
  ],
  template: `
    <hanoi-game appSpeedKeyboard [moveKeys]="letterKeys() ? keys.labels() : undefined">
      <app-run-readouts hanoiTop />
      <ng-container hanoiTop>
        @if (isChallenge) {
          <a class="leave" matButton routerLink="/speed">
            <span [textContent]="texts().challenge.leave"></span>
          </a>
        } @else {
          <hanoi-disk-stepper
            [disks]="mode.game.disks()"
            [min]="minDisks"
            (disksChange)="mode.game.newGame({ disks: $event })"
          />
        }
      </ng-container>
      <app-rival-track hanoiTop />
      <app-run-result hanoiSetup />
      <div hanoiLog>
        <app-run-trend />
        <app-run-splits />
        <footer>
          <button type="button" matButton (click)="showRuns()">{{ texts().runs.title }}</button>
          <button type="button" matButton (click)="changeKeys()">{{ texts().keys.title }}</button>
        </footer>
      </div>
    </hanoi-game>
  `,
  styleUrls: ['../mode-page.scss', './speed-board.scss'],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SpeedBoard {
  protected readonly mode = enterMode();
  protected readonly keys = inject(SpeedKeys);
  protected readonly letterKeys = inject(HanoiPreferences).letterKeys;
  protected readonly texts = inject(SPEED_TEXTS);
  protected readonly minDisks = MIN_DISKS;
  protected readonly isChallenge = !!inject(SpeedGame).challenge;

  protected showRuns(): void {
    const data = this.mode.game.disks();
    void this.mode.dialogs.open(async () => (await import('./runs-dialog')).RunsDialog, { data });
  }

  protected changeKeys(): void {
    void this.mode.dialogs.open(async () => (await import('./rebind-dialog')).RebindDialog);
  }
}
