import { InjectionToken, type Provider, type Type } from '@angular/core';
import { CAPABILITIES } from '../game/capabilities';

/** Something to add to a game, as in `provideHanoi(config, withCapability(MyService))`. */
export interface HanoiFeature {
  readonly providers: Provider[];
}

/** Code that was to be loaded on demand, and was not. */
export interface HanoiLoadFailure {
  /** Resolves when a later load succeeds, so that a notice can be taken down. */
  readonly recovered: Promise<void>;
  readonly error: unknown;
  /** Tries again. It is there when the player has no button of their own for that. */
  readonly retry?: () => void;
}

export const RESULTS = new InjectionToken<() => Promise<Type<unknown>>>('RESULTS');
export const LOAD_FAILURE_HANDLER = new InjectionToken<(failure: HanoiLoadFailure) => void>(
  'LOAD_FAILURE_HANDLER',
);

/** Adds a service that is created with the game and destroyed with it, and can be injected. */
export function withCapability(type: Type<unknown>): HanoiFeature {
  return { providers: [type, { provide: CAPABILITIES, useValue: type, multi: true }] };
}

/** Replaces the results with a dialog of your own. Its `MAT_DIALOG_DATA` is the `GameWin`. */
export function withResults(load: () => Promise<Type<unknown>>): HanoiFeature {
  return { providers: [{ provide: RESULTS, useValue: load }] };
}

/** Tells the player of a dialog that failed to load, in place of the status line. It may `inject`. */
export function withLoadFailureHandler(handle: (failure: HanoiLoadFailure) => void): HanoiFeature {
  return { providers: [{ provide: LOAD_FAILURE_HANDLER, useValue: handle }] };
}
