import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import {
  GameService,
  HanoiDialogs,
  HanoiPreferences,
  HanoiStars,
  injectHanoiIntl,
  starsFor,
} from 'ngx-hanoi';
import { SpeedGame } from './speed-game';
import { SpeedKeys } from '../../player/speed/speed-keys';
import { SPEED_TEXTS } from '../../player/speed/speed-texts';

/** How the run went, and the way to the next. It stands where other modes open a dialog. */
@Component({
  selector: 'app-run-result',
  imports: [HanoiStars, MatButton],
  templateUrl: './run-result.html',
  styleUrl: './run-result.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RunResult {
  private readonly keys = inject(SpeedKeys);
  private readonly letterKeys = inject(HanoiPreferences).letterKeys;

  protected readonly game = inject(GameService);
  protected readonly speed = inject(SpeedGame);
  protected readonly dialogs = inject(HanoiDialogs);
  protected readonly intl = injectHanoiIntl();
  protected readonly texts = inject(SPEED_TEXTS);
  protected readonly isWon = computed(() => this.game.phase() === 'won');
  protected readonly key = computed(() => (this.letterKeys() ? this.keys.restartLabel() : null));
  protected readonly stars = computed(() => {
    const { moveCount, minimumMoves, assisted } = this.game;
    return starsFor({ moveCount: moveCount(), minimumMoves: minimumMoves(), assisted: assisted() });
  });
  protected readonly heading = computed(() => {
    if (this.game.assisted()) return 'assisted';
    if (this.isWon()) return this.speed.isRecord() ? 'record' : 'finished';
    return this.speed.best() ? 'chasing' : 'first';
  });
}
