import { Injectable, signal, type Type } from '@angular/core';

/** Whether the live map is beside the board. */
@Injectable({ providedIn: 'root' })
export class MapToggle {
  private readonly shown = signal<Type<unknown> | null>(null);

  readonly component = this.shown.asReadonly();

  async toggle(): Promise<void> {
    this.shown.set(this.shown() ? null : (await import('./map-panel')).MapPanel);
  }
}
