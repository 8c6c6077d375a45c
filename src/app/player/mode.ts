import { computed, inject, Injectable, InjectionToken, signal } from '@angular/core';
import { Router } from '@angular/router';
import { GameService, HanoiDialogs, HanoiReplacedGame, HanoiSession, HanoiSolver } from 'ngx-hanoi';
import { isAt } from '../shared/links/is-at';
import { MapToggle } from './map-toggle';

/** Each mode's address, in the order of the tabs. */
export const MODE_LINKS = {
  classic: '/',
  daily: '/daily',
  speed: '/speed',
  puzzles: '/puzzles',
} as const;
export type ModeName = keyof typeof MODE_LINKS;

/** Which mode a session is. */
export const MODE_NAME = new InjectionToken<ModeName>('MODE_NAME');

/** One mode's session, for the shell, which stands outside it. */
@Injectable()
export class Mode {
  readonly name = inject(MODE_NAME);
  readonly game = inject(GameService);
  readonly session = inject(HanoiSession);
  readonly dialogs = inject(HanoiDialogs);
  readonly replaced = inject(HanoiReplacedGame);
  readonly solver = inject(HanoiSolver);
  readonly map = inject(MapToggle);

  private readonly router = inject(Router);

  /** Whether a game that is restored brings the mode into view. */
  showsRestored = true;

  constructor() {
    // The snack bar that brings a game back outlasts a change of page.
    this.game.events$.subscribe((event) => {
      if (event.type === 'restored' && !event.origin && this.showsRestored) this.show();
    });
  }

  /** Brings the mode into view, if it is not. */
  show(): void {
    const link = MODE_LINKS[this.name];
    if (!isAt(this.router, link)()) void this.router.navigate([link]);
  }
}

/** The mode that is on show, or that last was. The Game menu acts on it. */
@Injectable({ providedIn: 'root' })
export class ActiveMode {
  readonly classic = inject(Mode);
  readonly current = signal(this.classic);
  /** The modes that have a session. The others have only their saves. */
  readonly entered = new Set([this.classic]);
  readonly link = computed(() => MODE_LINKS[this.current().name]);
}

/** For a mode's page to call: it gives the mode, and makes it the active one. */
export function enterMode(): Mode {
  const mode = inject(Mode);
  const { current, entered } = inject(ActiveMode);
  current.set(mode);
  entered.add(mode);
  return mode;
}
