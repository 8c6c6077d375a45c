import { NgComponentOutlet } from '@angular/common';
import { ChangeDetectionStrategy, Component, inject, resource } from '@angular/core';
import { GameService, HanoiLoader } from 'ngx-hanoi';
import { MapToggle } from './map-toggle';

/** Loads and shows the live map in a mode's page. */
@Component({
  selector: 'app-map-slot',
  imports: [NgComponentOutlet],
  template: `
    @if (map.hasMap() && !game.isConcealed()) {
      <ng-container *ngComponentOutlet="panel.value() ?? null" />
    }
  `,
  styles: ':host { display: contents; }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class MapSlot {
  private readonly loader = inject(HanoiLoader);

  protected readonly map = inject(MapToggle);
  protected readonly game = inject(GameService);
  /** Loaded by hand, because a `@defer` block never retries a failed download. */
  protected readonly panel = resource({
    params: () => this.map.isShown() || undefined,
    loader: async () => {
      const code = await this.loader.load(() => import('./map-panel'));
      if (!code && this.map.isShown()) this.map.toggle();
      return code?.MapPanel;
    },
  });
}
