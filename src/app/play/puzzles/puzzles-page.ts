import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { RouterLink } from '@angular/router';
import { GameService, HanoiGame, HanoiGoal, withCapability, withMainGame } from 'ngx-hanoi';
import { isTowerPuzzle } from 'ngx-hanoi/core';
import { withVariants } from 'ngx-hanoi/variants';
import { RULES_TEXTS } from '../../shared/rules/rules-texts';
import { GameMenu } from '../game-menu';
import { MapSlot } from '../map-slot';
import { provideMode } from '../provide-mode';
import { Recorder } from '../recorder';
import { LinkOpener } from './link-opener';
import { PuzzleCards } from './puzzle-cards';
import { PUZZLE_TEXTS } from './puzzle-texts';

@Component({
  selector: 'app-puzzles-page',
  imports: [GameMenu, HanoiGame, HanoiGoal, MapSlot, MatButton, PuzzleCards, RouterLink],
  providers: [
    provideMode('puzzles', {}, withMainGame('puzzles'), withVariants(), withCapability(Recorder)),
    LinkOpener,
  ],
  template: `
    @if (opener.showsBoard()) {
      <app-game-menu />
      <hanoi-game>
        <div hanoiSetup>
          @if (game.puzzle().rules; as rules) {
            <p data-testid="rules">
              <strong [textContent]="rulesTexts().name(rules)"></strong>
              <span [textContent]="rulesTexts().line(rules)"></span>
              @if (isTower()) {
                <a matButton routerLink="/puzzles">{{ texts().all }}</a>
              }
            </p>
          }
          @if (!isTower() || !game.puzzle().rules) {
            <hanoi-goal>
              <a matButton routerLink="/puzzles">{{ texts().all }}</a>
            </hanoi-goal>
          }
        </div>
        <app-map-slot hanoiAside />
      </hanoi-game>
    } @else {
      <app-puzzle-cards />
    }
  `,
  styleUrls: ['../mode-page.scss', './puzzles-page.scss'],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PuzzlesPage {
  protected readonly texts = inject(PUZZLE_TEXTS);
  protected readonly opener = inject(LinkOpener);
  protected readonly rulesTexts = inject(RULES_TEXTS);
  protected readonly game = inject(GameService);
  /**
   * Whether the goal is a tower. The board outlines such a goal, so it needs no picture of its own.
   */
  protected readonly isTower = computed(() => isTowerPuzzle(this.game.puzzle()));
}
