import {
  createEnvironmentInjector,
  DestroyRef,
  EnvironmentInjector,
  type Provider,
} from '@angular/core';
import { TestBed } from '@angular/core/testing';
import {
  GameService,
  HANOI_STORAGE,
  HanoiPreferences,
  HanoiRecords,
  HanoiSolver,
  provideHanoi,
  type HanoiConfig,
  type HanoiFeature,
  type HanoiStorage,
} from 'ngx-hanoi';
import type { Peg } from 'ngx-hanoi/core';
import { asapScheduler, timer } from 'rxjs';
import { AFTER_FRAME } from '../lib/game/after-frame';
import { KEYS_IN_USE } from '../lib/session/tokens';
import { MemoryStorage } from './memory-storage';

/** What waits for a frame happens when `settle` is awaited. */
export const WITHOUT_FRAMES = { provide: AFTER_FRAME, useValue: timer(0, asapScheduler) };

const NO_DIALOGS = { results: false, bringBack: false };

/** A game with no view, as a host gets it from `provideHanoi`. */
export function openGame(
  config: HanoiConfig = {},
  storage: HanoiStorage = new MemoryStorage(),
  providers: Provider[] = [],
) {
  return openBelow(TestBed.inject(EnvironmentInjector), [
    provideHanoi({ ...NO_DIALOGS, ...config }),
    { provide: HANOI_STORAGE, useValue: storage },
    WITHOUT_FRAMES,
    providers,
  ]);
}

/** A game below another, as a child route provides it. */
export function openSideGame(
  main: { injector: EnvironmentInjector },
  config: HanoiConfig,
  feature: HanoiFeature,
) {
  return openBelow(main.injector, provideHanoi({ ...NO_DIALOGS, ...config }, feature));
}

function openBelow(parent: EnvironmentInjector, providers: Provider[]) {
  const injector = createEnvironmentInjector(providers, parent);
  const destroy = () => injector.destroyed || injector.destroy();
  TestBed.inject(DestroyRef).onDestroy(destroy);
  const game = injector.get(GameService);
  TestBed.tick();
  return {
    game,
    injector,
    solver: injector.get(HanoiSolver),
    records: injector.get(HanoiRecords),
    preferences: injector.get(HanoiPreferences),
    /** Plays moves written as in `'AB AC'`, and gives the last result. */
    play: (moves: string | string[]) =>
      (typeof moves === 'string' ? moves.split(' ') : moves)
        .map(([from, to]) => game.move({ from: from as Peg, to: to as Peg }, 'button'))
        .at(-1),
    destroy,
  };
}

/** Lets pending saves happen. */
export async function settle() {
  for (let turn = 0; turn < 4; turn++) await Promise.resolve();
}

/** A game that may share its storage key with another, as one in a second tab does. */
export function openTab(config: HanoiConfig, storage: HanoiStorage) {
  return openGame(config, storage, [{ provide: KEYS_IN_USE, useValue: new Set() }]);
}
