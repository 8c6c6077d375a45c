import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { HanoiGame } from 'ngx-hanoi';
import { MapPanel } from './map-panel';
import { MapToggle } from './map-toggle';
import { LinkOpener } from './sharing/link-opener';

@Component({
  selector: 'app-play-page',
  imports: [HanoiGame, MapPanel],
  providers: [LinkOpener],
  template: `
    <hanoi-game>
      @if (map.isShown()) {
        @defer (on immediate) {
          <app-map-panel />
        }
      }
    </hanoi-game>
  `,
  styleUrl: './play-page.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PlayPage {
  protected readonly map = inject(MapToggle);

  constructor() {
    void inject(LinkOpener).open();
  }
}
