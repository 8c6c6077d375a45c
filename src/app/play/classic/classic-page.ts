import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import {
  GameService,
  HanoiControls,
  HanoiDifficulty,
  HanoiGoal,
  HanoiLayout,
  HanoiMoveLog,
  HanoiReadouts,
  HanoiTools,
} from 'ngx-hanoi';
import { GameMenu } from '../game-menu';
import { MapSlot } from '../map-slot';
import { MapToggle } from '../map-toggle';

/** Shows Classic's game, which the root injector provides. */
@Component({
  selector: 'app-classic-page',
  imports: [
    GameMenu,
    HanoiControls,
    HanoiDifficulty,
    HanoiGoal,
    HanoiLayout,
    HanoiMoveLog,
    HanoiReadouts,
    HanoiTools,
    MapSlot,
  ],
  template: `
    <app-game-menu [hasNewGame]="true" />
    <hanoi-layout [underDifficulty]="game.isClassic() && !map.isShown()">
      <hanoi-readouts hanoiTop />
      <hanoi-controls hanoiTop />
      @if (game.isClassic()) {
        <hanoi-difficulty hanoiSetup />
      } @else {
        <hanoi-goal hanoiSetup />
      }
      <app-map-slot hanoiAside />
      <hanoi-tools hanoiTools />
      <hanoi-move-log hanoiLog />
    </hanoi-layout>
  `,
  styleUrl: '../mode-page.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ClassicPage {
  protected readonly game = inject(GameService);
  protected readonly map = inject(MapToggle);
}
