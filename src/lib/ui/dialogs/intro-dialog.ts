import { MediaMatcher } from '@angular/cdk/layout';
import { NgComponentOutlet } from '@angular/common';
import { ChangeDetectionStrategy, Component, computed, inject, type Type } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MAT_DIALOG_DATA, MatDialogModule } from '@angular/material/dialog';
import { disksOn, type Peg, type Position } from 'ngx-hanoi/core';
import { HANOI_CONFIG } from '../../game/config';
import { GameService } from '../../game/game-service';
import { HanoiPreferences } from '../../storage/preferences';
import { injectHanoiIntl } from '../intl/inject-intl';
import { winningPegs } from '../status/status-line';
import { GameView } from '../view/game-view';
import { RuleDemo } from './rule-demo';

@Component({
  selector: 'hanoi-intro-dialog',
  imports: [MatButton, MatDialogModule, NgComponentOutlet, RuleDemo],
  template: `
    <h2 mat-dialog-title>{{ intl().introTitle }}</h2>
    <mat-dialog-content tabindex="0">
      <hanoi-rule-demo />
      <p class="lead">{{ goal() }}</p>
      <ul>
        @if (layout.rule !== 'any') {
          <li>{{ intl().introRule(layout) }}</li>
        }
        @for (rule of intl().introRules; track $index) {
          <li>{{ rule }}</li>
        }
        @if (config.autoStart) {
          <li>{{ intl().moveToStart }}</li>
        }
      </ul>
      <h3>{{ intl().introWaysTitle }}</h3>
      <ul>
        @if (!isTouch && moveKeys.length > 0) {
          <li>
            {{ intl().introMoveKeys }}
            @for (entry of moveKeys; track $index) {
              <span class="move"
                ><kbd>{{ entry.key }}</kbd> {{ intl().moveButton(entry.move) }}</span
              >
            }
          </li>
        }
        @for (way of ways(); track $index) {
          <li>{{ way }}</li>
        }
        @if (!isTouch && letterKeys()) {
          <li>{{ intl().introKeys(config.keys, examplePeg) }}</li>
        }
      </ul>
    </mat-dialog-content>
    <mat-dialog-actions align="end">
      <ng-container *ngComponentOutlet="extra" />
      <button
        type="button"
        data-testid="got-it"
        matButton="filled"
        mat-dialog-close
        cdkFocusInitial
      >
        {{ intl().introDone }}
      </button>
    </mat-dialog-actions>
  `,
  styleUrl: './dialog.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class IntroDialog {
  private readonly game = inject(GameService);
  private readonly keysOnButtons = inject(GameView).moveKeys?.();

  /** The host's component from `withIntroExtra`, if any. */
  protected readonly extra = inject<Type<unknown> | null>(MAT_DIALOG_DATA);
  protected readonly intl = injectHanoiIntl();
  protected readonly config = inject(HANOI_CONFIG);
  protected readonly isTouch = inject(MediaMatcher).matchMedia('(pointer: coarse)').matches;
  protected readonly letterKeys = inject(HanoiPreferences).letterKeys;
  protected readonly layout = this.game.engine().layout;
  protected readonly examplePeg = this.layout.rule === 'any' ? 'C' : 'B';
  protected readonly moveKeys = this.layout.moves.flatMap((move) => {
    const key = this.keysOnButtons?.[move.from + move.to];
    return key ? { key, move } : [];
  });
  /**
   * On a touch screen, list only the first two ways: drag and tap. Leave out the third, the move
   * buttons, if the layout has too many moves to show them.
   */
  protected readonly ways = computed(() =>
    this.intl().introWays.filter((_, index) =>
      this.isTouch ? index < 2 : index !== 2 || this.layout.moves.length <= 6,
    ),
  );
  protected readonly goal = computed(() => {
    const puzzle = this.game.puzzle();
    const isTowerOn = (position: Position, peg: Peg): boolean =>
      disksOn(position, peg).length === this.game.disks();
    const isTower =
      isTowerOn(puzzle.start, 'A') &&
      puzzle.goals.every((goal) => this.layout.pegs.some((peg) => isTowerOn(goal, peg)));
    return isTower && !this.game.isConcealed()
      ? this.intl().introGoal(winningPegs(puzzle))
      : this.intl().introPuzzleGoal;
  });
}
