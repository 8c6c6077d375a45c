import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { MatButton } from '@angular/material/button';
import { GameService, HanoiDialogs, HanoiStars, injectHanoiIntl, starsFor } from 'ngx-hanoi';
import { Sharing } from '../sharing/sharing';
import { DeleteRun } from './delete-run';
import { injectSendChallenge } from './send-challenge';
import { SpeedGame } from './speed-game';
import { SPEED_TEXTS } from './speed-texts';

/** The result of a run. Speed shows it in the page, where other modes open a dialog. */
@Component({
  selector: 'app-run-result',
  imports: [DeleteRun, HanoiStars, MatButton],
  providers: [Sharing],
  templateUrl: './run-result.html',
  styleUrl: './run-result.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RunResult {
  protected readonly sendChallenge = injectSendChallenge();
  protected readonly game = inject(GameService);
  protected readonly speed = inject(SpeedGame);
  protected readonly dialogs = inject(HanoiDialogs);
  protected readonly intl = injectHanoiIntl();
  protected readonly texts = inject(SPEED_TEXTS);
  protected readonly isWon = computed(() => this.game.phase() === 'won');
  protected readonly stars = computed(() => {
    const { moveCount, minimumMoves, assisted } = this.game;
    return starsFor({ moveCount: moveCount(), minimumMoves: minimumMoves(), assisted: assisted() });
  });
  protected readonly heading = computed(() => {
    const { headings, challenge } = this.texts();
    const { speed } = this;
    if (this.game.assisted()) return headings.assisted;
    if (speed.loggedRun() && !speed.countedRun()) return headings.deleted;
    if (speed.challenge) {
      return this.isWon()
        ? challenge.verdict(speed.gap() ?? 0)
        : challenge.beat(speed.challenge.time);
    }
    if (!speed.runs()) return this.isWon() ? headings.finished : '';
    if (this.isWon()) return speed.isRecord() ? headings.record : headings.finished;
    return speed.best() ? headings.chasing : headings.first;
  });
  /** A run that was won before this page opened is not news. */
  private readonly lastWin = toSignal(this.game.wins$);
  protected readonly announcement = computed(() => {
    const run = this.speed.countedRun();
    if (!run || !this.lastWin()) return '';
    const time = this.texts().announcement(run.time, this.speed.isRecord());
    if (this.speed.challenge) return `${time} ${this.heading()}`;
    const gap = this.speed.gap();
    return gap && gap > 0 ? `${time} ${this.texts().behindBest(gap)}` : time;
  });
}
