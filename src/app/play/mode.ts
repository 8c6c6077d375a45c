import {
  computed,
  inject,
  Injectable,
  InjectionToken,
  signal,
  type Provider,
  type Type,
} from '@angular/core';
import { isActive, Router } from '@angular/router';
import {
  GameService,
  HanoiDialogs,
  HanoiReplacedGame,
  HanoiSolver,
  provideHanoi,
  withCapability,
  withLoadFailureHandler,
  withResultsExtra,
  type HanoiConfig,
  type HanoiFeature,
} from 'ngx-hanoi';
import { Loading } from '../shell/loading';
import { SAME_PAGE } from '../shell/pages';
import { PersistentStorage } from '../shell/persistent-storage';
import { MapToggle } from './map-toggle';

/** Each mode's address, in the order of the tabs. */
export const MODE_LINKS = {
  classic: '/',
  daily: '/daily',
  speed: '/speed',
  puzzles: '/puzzles',
} as const;
export type ModeName = keyof typeof MODE_LINKS;

const MODE_NAME = new InjectionToken<ModeName>('MODE_NAME');

/** One mode's session, for the shell, which stands outside it. */
@Injectable()
export class Mode {
  readonly name = inject(MODE_NAME);
  readonly game = inject(GameService);
  readonly dialogs = inject(HanoiDialogs);
  readonly replaced = inject(HanoiReplacedGame);
  readonly solver = inject(HanoiSolver);
  readonly map = inject(MapToggle);

  private readonly router = inject(Router);

  constructor() {
    // The snack bar that brings a game back outlasts a change of page.
    this.game.events$.subscribe((event) => {
      if (event.type === 'restored' && !event.origin) this.show();
    });
  }

  /** Brings the mode into view, if it is not. */
  show(): void {
    const link = MODE_LINKS[this.name];
    if (!isActive(link, this.router, SAME_PAGE)()) void this.router.navigate([link]);
  }
}

/** The mode that is on show, or that last was. The Game menu acts on it. */
@Injectable({ providedIn: 'root' })
export class ActiveMode {
  readonly classic = inject(Mode);
  readonly current = signal(this.classic);
  readonly link = computed(() => MODE_LINKS[this.current().name]);
}

/** For a mode's page to call: it gives the mode, and makes it the active one. */
export function enterMode(): Mode {
  const mode = inject(Mode);
  inject(ActiveMode).current.set(mode);
  return mode;
}

/** A session with what every mode has. */
export function provideMode(
  name: ModeName,
  config: HanoiConfig,
  ...features: HanoiFeature[]
): Provider[] {
  return [
    provideHanoi(
      {
        keyScope: 'page',
        intro: true,
        incrementalHydration: true,
        review: async (): Promise<Type<unknown>> =>
          (await import('./sharing/review-dialog')).ReviewDialog,
        ...config,
      },
      withCapability(PersistentStorage),
      withResultsExtra(async () => (await import('./sharing/share-buttons')).ShareButtons),
      withLoadFailureHandler((failure) => void inject(Loading).report(failure)),
      ...features,
    ),
    { provide: MODE_NAME, useValue: name },
    Mode,
    MapToggle,
  ];
}
