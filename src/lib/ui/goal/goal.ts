import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { disksOn, nearestGoal, PEGS } from 'ngx-hanoi/core';
import { GameService } from '../../game/game-service';
import { HanoiBoard } from '../board/board';
import { injectHanoiIntl } from '../intl/hanoi-intl';
import { HanoiTheme } from '../theme/theme';
import { LeadFocus } from '../view/lead-focus';

/** In a taller stack, a small board's numbers are too small, so the disks are listed too. */
const LEGIBLE_DISKS = 6;

/** The goal as a small board, and the way back to the classic tower. */
@Component({
  selector: 'hanoi-goal',
  imports: [HanoiBoard, MatButton],
  template: `
    <strong>{{ intl().goal }}</strong>
    <button
      type="button"
      matButton="outlined"
      data-testid="classic-tower"
      (click)="returnToTower()"
    >
      {{ intl().classicTower }}
    </button>
    <hanoi-board
      class="compact"
      data-testid="goal"
      [style.--_tallest]="tallest()"
      [label]="intl().goal"
      [position]="goal()"
      [moveDuration]="0"
    />
    @if (listing(); as listing) {
      <p aria-hidden="true" [textContent]="listing"></p>
    }
  `,
  styleUrl: './goal.scss',
  hostDirectives: [HanoiTheme],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HanoiGoal {
  private readonly game = inject(GameService);
  private readonly focus = inject(LeadFocus);

  protected readonly intl = injectHanoiIntl();
  protected readonly goal = computed(() =>
    nearestGoal(this.game.position(), this.game.puzzle().goals),
  );
  protected readonly tallest = computed(() =>
    Math.max(...PEGS.map((peg) => disksOn(this.goal(), peg).length)),
  );
  protected readonly listing = computed(() =>
    this.tallest() > LEGIBLE_DISKS
      ? PEGS.map((peg) => `${peg}: ${disksOn(this.goal(), peg).join(' ') || '–'}`).join(' · ')
      : '',
  );

  protected returnToTower(): void {
    this.game.newGame({});
    this.focus.request();
  }
}
