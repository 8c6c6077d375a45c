import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { RouterLink } from '@angular/router';
import { HanoiGame, HanoiGoal } from 'ngx-hanoi';
import { MapSlot } from '../map-slot';
import { enterMode } from '../mode';
import { LinkOpener } from './link-opener';
import { PuzzleCards } from './puzzle-cards';
import { PUZZLE_TEXTS } from './puzzle-texts';

@Component({
  selector: 'app-puzzles-page',
  imports: [HanoiGame, HanoiGoal, MapSlot, MatButton, PuzzleCards, RouterLink],
  providers: [LinkOpener],
  template: `
    @if (opener.showsBoard()) {
      <hanoi-game>
        <hanoi-goal hanoiSetup>
          <a matButton routerLink="/puzzles">{{ texts().all }}</a>
        </hanoi-goal>
        <app-map-slot hanoiAside />
      </hanoi-game>
    } @else {
      <app-puzzle-cards />
    }
  `,
  styleUrl: '../mode-page.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PuzzlesPage {
  protected readonly texts = inject(PUZZLE_TEXTS);
  protected readonly opener = inject(LinkOpener);

  constructor() {
    enterMode();
  }
}
