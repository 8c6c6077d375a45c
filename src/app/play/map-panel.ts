import { ChangeDetectionStrategy, Component } from '@angular/core';
import { HanoiLiveMap } from 'ngx-hanoi/analysis';

@Component({
  selector: 'app-map-panel',
  imports: [HanoiLiveMap],
  template: '<hanoi-live-map />',
  styles: `
    :host {
      display: grid;
      grid-template: minmax(0, 1fr) / minmax(0, 1fr);
      height: clamp(8rem, 24svh, 16rem);
    }
    @container hanoi-game (width >= 58rem) {
      :host {
        height: clamp(12rem, 100svh - 29rem, 24rem);
      }
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class MapPanel {}
