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
import { Sharing } from '../../player/sharing/sharing';
import { formatChallenge } from '../../player/speed/challenge-link';
import { injectAddressOf } from '../../shared/links/address';
import { MAX_LINK_MOVES } from '../../shared/links/links';
import { showMessage } from '../../shared/message';
import { DeleteRun } from './delete-run';
import { SpeedGame } from './speed-game';
import { SpeedKeys } from '../../player/speed/speed-keys';
import { SPEED_TEXTS } from '../../player/speed/speed-texts';

/** How the run went, and the way to the next. It stands where other modes open a dialog. */
@Component({
  selector: 'app-run-result',
  imports: [DeleteRun, HanoiStars, MatButton],
  templateUrl: './run-result.html',
  styleUrl: './run-result.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RunResult {
  private readonly keys = inject(SpeedKeys);
  private readonly sharing = inject(Sharing);
  private readonly addressOf = injectAddressOf();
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
    const { headings, challenge } = this.texts();
    const { speed } = this;
    if (this.game.assisted()) return headings.assisted;
    if (speed.won() && !speed.finished()) return headings.deleted;
    if (speed.challenge) {
      return this.isWon()
        ? challenge.verdict(speed.gap() ?? 0)
        : challenge.beat(speed.challenge.time);
    }
    if (this.isWon()) return speed.isRecord() ? headings.record : headings.finished;
    return speed.best() ? headings.chasing : headings.first;
  });
  protected readonly announcement = computed(() => {
    const run = this.speed.finished();
    if (!run) return '';
    const time = this.texts().announcement(run.time, this.speed.isRecord());
    return this.speed.challenge ? `${time} ${this.heading()}` : time;
  });

  protected challenge(): void {
    if (!this.speed.finished()) return;
    const [run, words] = [this.game.snapshot(), this.texts().challenge];
    if (run.moves.length > MAX_LINK_MOVES)
      void showMessage(this.dialogs, words.tooLong(MAX_LINK_MOVES));
    else this.sharing.copy(this.addressOf('speed', formatChallenge(run)), words.copied(run.time));
  }
}
