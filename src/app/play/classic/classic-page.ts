import { ChangeDetectionStrategy, Component, viewChild } from '@angular/core';
import {
  HanoiControls,
  HanoiDifficulty,
  HanoiGoal,
  HanoiLayout,
  HanoiReadouts,
  injectHanoiIntl,
} from 'ngx-hanoi';
import { enterMode } from '../../player/mode';
import { MapSlot } from '../map-slot';
import { ClassicLog, ClassicTools } from './later-parts';

/**
 * The board and Start come alive first, and the tools and the log when the page is idle or they are
 * pressed. Plus and minus cannot wait: an early press of one must be replayed before an early Start.
 */
@Component({
  selector: 'app-classic-page',
  imports: [
    ClassicLog,
    ClassicTools,
    HanoiControls,
    HanoiDifficulty,
    HanoiGoal,
    HanoiLayout,
    HanoiReadouts,
    MapSlot,
  ],
  template: `
    <hanoi-layout [class.hanoi-waiting]="!later()">
      <hanoi-readouts hanoiTop />
      <hanoi-controls hanoiTop />
      @if (game.isClassic()) {
        <hanoi-difficulty hanoiSetup />
      } @else {
        <hanoi-goal hanoiSetup />
      }
      <app-map-slot hanoiAside />
      <ng-container hanoiTools>
        @defer (on immediate; hydrate on idle) {
          <app-classic-tools #tools />
        } @error {
          <small>{{ intl().partMissing }}</small>
        }
      </ng-container>
      <ng-container hanoiLog>
        @defer (on immediate; hydrate on idle) {
          <app-classic-log />
        }
      </ng-container>
    </hanoi-layout>
  `,
  styleUrl: '../mode-page.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ClassicPage {
  protected readonly game = enterMode().game;
  protected readonly intl = injectHanoiIntl();
  protected readonly later = viewChild('tools');
}
