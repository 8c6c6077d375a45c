import { ChangeDetectionStrategy, Component } from '@angular/core';
import { HanoiGame } from 'ngx-hanoi';
import { MapSlot } from '../map-slot';
import { enterMode } from '../../player/mode';

@Component({
  selector: 'app-classic-page',
  imports: [HanoiGame, MapSlot],
  template: '<hanoi-game><app-map-slot hanoiAside /></hanoi-game>',
  styleUrl: '../mode-page.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ClassicPage {
  constructor() {
    enterMode();
  }
}
