import { DOCUMENT, inject, Injectable, signal, type Signal } from '@angular/core';
import { GameService, HANOI_STORAGE } from 'ngx-hanoi';
import { attempt } from '../shared/attempt';

export const THEMES = ['system', 'light', 'dark'] as const;
export type ThemeName = (typeof THEMES)[number];

/** A script in index.html reads this key before the first paint. */
const STORAGE_KEY = 'hanoi:theme';

/** The player's override of the system's light or dark theme. */
@Injectable()
export class Theme {
  private readonly game = inject(GameService);
  private readonly storage = inject(HANOI_STORAGE);
  private readonly root = inject(DOCUMENT).documentElement;
  private readonly chosen = signal(
    THEMES.find((name) => name === this.root.getAttribute('data-theme')) ?? 'system',
  );

  readonly name: Signal<ThemeName> = this.chosen.asReadonly();

  constructor() {
    this.game.events$.subscribe(({ type }) => {
      if (type === 'closed') this.choose('system');
    });
  }

  choose(name: ThemeName): void {
    this.chosen.set(name);
    this.root.setAttribute('data-theme', name);
    attempt(() => {
      if (name === 'system') this.storage.removeItem(STORAGE_KEY);
      else this.storage.setItem(STORAGE_KEY, name);
    });
  }
}
