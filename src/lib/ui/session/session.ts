import {
  afterNextRender,
  DestroyRef,
  inject,
  Injector,
  type Provider,
  type ProviderToken,
} from '@angular/core';
import { HanoiSolver } from '../../auto-solve/solver';
import { HANOI_CONFIG, HANOI_DEFAULTS, resolveConfig, type HanoiConfig } from '../../game/config';
import { GameService } from '../../game/game-service';
import { PauseWhenHidden } from '../../game/pause-when-hidden';
import { HanoiPreferences } from '../../preferences/preferences';
import { HanoiRecords } from '../../records/records';
import { Autosave } from '../../storage/autosave';
import { SaveStore } from '../../storage/save-store';
import { HanoiDialogs } from '../dialogs/dialogs';
import { Prompts } from '../dialogs/prompts';
import { Announcements } from '../status/announcements';
import { SaveNotices } from '../status/save-notices';
import { StatusLine } from '../status/status-line';

/** What components and hosts inject. Preferences load before Autosave restores a game over them. */
const SERVICES = [
  GameService,
  HanoiPreferences,
  HanoiRecords,
  HanoiSolver,
  HanoiDialogs,
  StatusLine,
  Prompts,
];
/** What only listens. */
const LISTENERS = [SaveStore, Autosave, PauseWhenHidden, Announcements, SaveNotices];

/**
 * One game and all that serves it. Angular creates a provider only when it is injected, and nothing
 * injects a listener, so the whole set is created together in an injector of its own.
 */
export class Session {
  readonly injector: Injector;
  /** Read once, after the first render, so that a component's input can still set it. */
  storageKey: string | null;
  /** Runs once anything saved has been loaded. */
  afterLoad: (() => void) | undefined;

  constructor(options: HanoiConfig) {
    const config = resolveConfig({ ...inject(HANOI_DEFAULTS), ...options });
    const injector = Injector.create({
      parent: inject(Injector),
      providers: [SERVICES, LISTENERS, { provide: HANOI_CONFIG, useValue: config }],
    });
    inject(DestroyRef).onDestroy(() => injector.destroy());
    [...SERVICES, ...LISTENERS].forEach((type: ProviderToken<unknown>) => injector.get(type));
    this.injector = injector;
    this.storageKey = config.storageKey;

    // Not earlier: hydration expects the page that the server drew, which knew no save.
    afterNextRender(() => {
      if (this.storageKey !== null) injector.get(SaveStore).open(this.storageKey);
      this.afterLoad?.();
    });
  }
}

/** Makes the services of the session that `findSession` gives injectable. */
export function provideSession(findSession: () => Session): Provider[] {
  const aliases = [...SERVICES, HANOI_CONFIG].map((token: ProviderToken<unknown>) => ({
    provide: token,
    useFactory: () => inject(Session).injector.get(token),
  }));
  return [{ provide: Session, useFactory: findSession }, aliases];
}
