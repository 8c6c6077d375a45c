import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { GameService, HanoiPreferences, injectHanoiIntl } from 'ngx-hanoi';
import { averageOf } from '../../profile/log/averages';
import { formatRunTime } from './run-times';
import { SpeedGame } from './speed-game';
import { SpeedKeys } from './speed-keys';
import { SPEED_TEXTS } from './speed-texts';

/** The row under the board: the last five times, their average, and the restart button. */
@Component({
  selector: 'app-next-run',
  imports: [MatButton],
  template: `
    <dl>
      <div class="last" [class.filled]="runs().length > 2" data-testid="last-five">
        <dt [textContent]="texts().lastFive"></dt>
        @for (time of times(); track $index) {
          <dd [textContent]="time"></dd>
        }
      </div>
      <div [title]="texts().averageNote(5)">
        <dt [textContent]="texts().average(5)"></dt>
        <dd><b data-testid="ao5" [textContent]="average()"></b></dd>
      </div>
    </dl>
    <button
      type="button"
      [matButton]="isWon() ? 'filled' : 'outlined'"
      [attr.aria-keyshortcuts]="key()"
      (click)="game.reset()"
    >
      <span [textContent]="isWon() ? intl().playAgain : texts().newRun"></span>
      @if (key()) {
        <kbd aria-hidden="true" [textContent]="key()"></kbd>
      }
    </button>
  `,
  styleUrl: './next-run.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class NextRun {
  private readonly keys = inject(SpeedKeys);
  private readonly letterKeys = inject(HanoiPreferences).letterKeys;
  private readonly speed = inject(SpeedGame);

  protected readonly game = inject(GameService);
  protected readonly intl = injectHanoiIntl();
  protected readonly texts = inject(SPEED_TEXTS);
  protected readonly runs = computed(() => this.speed.runs()?.recent.slice(-5) ?? []);
  protected readonly isWon = computed(() => this.game.phase() === 'won');
  protected readonly key = computed(() => (this.letterKeys() ? this.keys.restartLabel() : null));
  protected readonly times = computed(() =>
    this.runs().length > 0 ? this.runs().map(({ time }) => formatRunTime(time)) : ['–'],
  );
  protected readonly average = computed(() => formatRunTime(averageOf(this.runs(), 5)));
}
