import { inject, Injectable, signal } from '@angular/core';
import { Loading } from '../shell/loading';

/** Whether the live map is beside the board. */
@Injectable({ providedIn: 'root' })
export class MapToggle {
  private readonly loading = inject(Loading);
  private readonly shown = signal(false);

  readonly isShown = this.shown.asReadonly();

  async toggle(): Promise<void> {
    this.shown.set(!this.shown() && (await this.loading.load(() => import('./map-panel'))));
  }
}
