import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { disksOn } from 'ngx-hanoi/core';
import { GameService } from '../../game/game-service';
import { HanoiBoard } from '../board/board';
import { injectHanoiIntl } from '../intl/inject-intl';
import { HanoiTheme } from '../theme/theme';
import { MainButtonFocus } from '../view/main-button-focus';

/**
 * Above this many disks on a peg, their numbers are too small to read, so a text lists them too.
 */
const LEGIBLE_DISKS = 6;

/**
 * Shows the goal as a small board, with a Classic tower button that leaves the puzzle. Projected
 * content replaces the button.
 */
@Component({
  selector: 'hanoi-goal',
  imports: [HanoiBoard, MatButton],
  template: `
    <strong>{{ intl().goal }}</strong>
    <div class="action">
      <ng-content>
        @if (!game.keepsPuzzle()) {
          <button type="button" matButton data-testid="classic-tower" (click)="returnToTower()">
            {{ intl().classicTower }}
          </button>
        }
      </ng-content>
    </div>
    <hanoi-board
      class="compact"
      data-testid="goal"
      [style.--_tallest]="tallest()"
      [label]="intl().goal"
      [concealed]="game.isConcealed()"
      [layout]="layout()"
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
  private readonly focus = inject(MainButtonFocus);

  protected readonly game = inject(GameService);
  protected readonly intl = injectHanoiIntl();
  protected readonly layout = computed(() => this.game.engine().layout);
  protected readonly goal = computed(() => this.game.engine().nearestGoal(this.game.position()));
  protected readonly tallest = computed(() =>
    Math.max(...this.layout().pegs.map((peg) => disksOn(this.goal(), peg).length)),
  );
  protected readonly listing = computed(() =>
    this.tallest() > LEGIBLE_DISKS && !this.game.isConcealed()
      ? this.layout()
          .pegs.map((peg) => `${peg}: ${disksOn(this.goal(), peg).join(' ') || '–'}`)
          .join(' · ')
      : '',
  );

  protected returnToTower(): void {
    this.game.newGame({});
    this.focus.request();
  }
}
