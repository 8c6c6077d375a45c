import { computed, inject, Injectable, InjectionToken, signal, untracked } from '@angular/core';
import { Router } from '@angular/router';
import { GameService, HanoiDialogs, HanoiReplacedGame, HanoiSession, HanoiSolver } from 'ngx-hanoi';
import { isAt } from '../shared/links/is-at';
import type { Day } from './daily/days';
import { MapToggle } from './map-toggle';

/** Each mode's address, in the order of the tabs. */
export const MODE_LINKS = {
  classic: '/',
  daily: '/daily',
  speed: '/speed',
  puzzles: '/puzzles',
} as const;
export type ModeName = keyof typeof MODE_LINKS;

/** Which mode a session is. Daily has a session for each day, and Speed for each challenge. */
export interface ModeId {
  readonly name: ModeName;
  readonly day?: Day;
  readonly challenge?: string;
}
export const MODE_ID = new InjectionToken<ModeId>('MODE_ID');

/** The name that a session's games are saved under. Classic is the main game, and has none. */
export function sideOf({ name, day }: ModeId): string {
  if (day) return `${name}-${day}`;
  return name === 'classic' ? '' : name;
}

/** One mode's session, for the shell, which stands outside it. */
@Injectable()
export class Mode {
  readonly id = inject(MODE_ID);
  readonly name = this.id.name;
  readonly game = inject(GameService);
  readonly session = inject(HanoiSession);
  readonly dialogs = inject(HanoiDialogs);
  readonly replaced = inject(HanoiReplacedGame);
  readonly solver = inject(HanoiSolver);
  readonly map = inject(MapToggle);
}

/** The mode that is on show, or that last was. The Game menu acts on it. */
@Injectable({ providedIn: 'root' })
export class ActiveMode {
  private readonly router = inject(Router);
  private readonly visits = signal([inject(Mode)]);

  readonly classic = this.visits()[0];
  /** The modes that have a session in this tab. The others have only their saves. */
  readonly entered = this.visits.asReadonly();
  readonly current = computed(() => this.visits()[0]);
  readonly link = computed(() => MODE_LINKS[this.current().name]);

  constructor() {
    this.watch(this.classic);
  }

  enter(mode: Mode): void {
    const others = untracked(this.visits).filter((other) => other !== mode);
    if (others.length === untracked(this.visits).length) this.watch(mode);
    untracked(() => this.visits.set([mode, ...others]));
  }

  /** Brings a mode into view, if it is not. */
  show(mode = this.current()): void {
    const link = MODE_LINKS[mode.name];
    if (mode === this.current() && isAt(this.router, link)()) return;
    void this.router.navigate([link], { queryParams: { date: mode.id.day } });
  }

  /** The snack bar that brings a game back outlasts a change of page. */
  private watch(mode: Mode): void {
    mode.game.events$.subscribe((event) => {
      if (event.type === 'restored' && !event.origin) this.show(mode);
    });
  }
}

/** For a mode's page to call: it gives the mode, and makes it the active one. */
export function enterMode(): Mode {
  const mode = inject(Mode);
  inject(ActiveMode).enter(mode);
  return mode;
}
