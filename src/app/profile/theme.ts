import { DOCUMENT, effect, inject, Injectable } from '@angular/core';
import { HanoiStorageArea } from 'ngx-hanoi';

export const THEMES = ['system', 'light', 'dark'] as const;
export type ThemeName = (typeof THEMES)[number];

/** The player's override of the system's light or dark theme. */
@Injectable({ providedIn: 'root' })
export class Theme {
  /** Stored as a plain word, because a script in index.html reads it before the first paint. */
  private readonly saved = inject(HanoiStorageArea).item<ThemeName>({
    name: 'theme',
    initial: 'system',
    isMinor: true,
    decode: (text) => THEMES.find((name) => name === text) ?? 'system',
    encode: (name) => (name === 'system' ? null : name),
  });

  readonly name = this.saved.value;

  constructor() {
    const root = inject(DOCUMENT).documentElement;
    effect(() => root.setAttribute('data-theme', this.name()));
  }

  choose(name: ThemeName): void {
    this.saved.set(name);
  }
}
