import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { GameService } from 'ngx-hanoi';
import { MapPanel } from './map-panel';
import { MapToggle } from './map-toggle';

/** The place of the live map in a mode's page. */
@Component({
  selector: 'app-map-slot',
  imports: [MapPanel],
  template: `
    @if (map.isShown() && map.fits() && !game.isConcealed()) {
      @defer (on immediate) {
        <app-map-panel />
      }
    }
  `,
  styles: ':host { display: contents; }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class MapSlot {
  protected readonly map = inject(MapToggle);
  protected readonly game = inject(GameService);
}
