import { inject } from '@angular/core';
import { patchState, signalStoreFeature, withMethods, withState } from '@ngrx/signals';
import { CLOCK } from './clock';

interface ClockState {
  /** The play time up to the last stop. */
  readonly _banked: number;
  /** The clock's reading when play last began, or `null` while it stands. */
  readonly _runningSince: number | null;
}

/** The play time. It is read from the clock whenever it is wanted, so it cannot drift. */
export const withClock = signalStoreFeature(
  withState<ClockState>({ _banked: 0, _runningSince: null }),
  withMethods((store, now = inject(CLOCK)) => {
    const exactTime = (): number => {
      const since = store._runningSince();
      return store._banked() + (since === null ? 0 : now() - since);
    };
    return {
      elapsed: (): number => Math.round(exactTime()),
      _runClock: (): void => patchState(store, { _runningSince: now() }),
      _stopClock: (at = exactTime()): void =>
        patchState(store, { _banked: at, _runningSince: null }),
    };
  }),
);
