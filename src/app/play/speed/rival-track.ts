import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { GameService } from 'ngx-hanoi';
import { formatRunTime } from './run-times';
import { SPEED_TEXTS } from './speed-texts';
import { headwayAt } from './pace';
import { SpeedGame } from './speed-game';

/**
 * Shows the player's progress and the rival's at the same play time. The marker moves with the
 * clock's ticks, because a continuous animation would delay the frame that shows a key press.
 */
@Component({
  selector: 'app-rival-track',
  template: `
    <span class="track">
      <span class="own" [style.transform]="'scaleX(' + own() + ')'"></span>
      <span
        class="marker"
        data-testid="rival"
        [style.transform]="'translateX(' + 100 * rival() + '%)'"
      ></span>
    </span>
    <span class="name">
      <span [textContent]="texts().rival"></span>
      <b data-testid="rival-time" [textContent]="time()"></b>
    </span>
  `,
  styleUrl: './rival-track.scss',
  host: { '[class.off]': '!pace()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RivalTrack {
  private readonly game = inject(GameService);
  private readonly speed = inject(SpeedGame);

  protected readonly texts = inject(SPEED_TEXTS);
  protected readonly time = computed(() => formatRunTime(this.speed.rival()?.time));
  protected readonly pace = computed(() =>
    this.speed.isClockHidden() ? undefined : this.speed.rival()?.pace,
  );
  protected readonly own = computed(() =>
    this.pace() ? this.speed.headway() / this.game.minimumMoves() : 0,
  );
  protected readonly rival = computed(() => {
    const pace = this.pace();
    if (!pace || this.game.phase() === 'ready') return 0;
    return headwayAt(pace, this.speed.time()) / this.game.minimumMoves();
  });
}
