import { NgComponentOutlet } from '@angular/common';
import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { HanoiGame } from 'ngx-hanoi';
import { MapToggle } from './map-toggle';

@Component({
  selector: 'app-play-page',
  imports: [HanoiGame, NgComponentOutlet],
  template: '<hanoi-game><ng-container *ngComponentOutlet="map.component()" /></hanoi-game>',
  styleUrl: './play-page.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PlayPage {
  protected readonly map = inject(MapToggle);
}
