import type { Move, Peg } from 'ngx-hanoi/core';
import {
  catchError,
  EMPTY,
  endWith,
  exhaustMap,
  ignoreElements,
  startWith,
  take,
  takeUntil,
  tap,
  timeout,
  type MonoTypeOperatorFunction,
  type Observable,
} from 'rxjs';

interface KeyBufferOptions {
  readonly keys$: Observable<Peg>;
  readonly clear$: Observable<unknown>;
  readonly timeoutMs: number;
  readonly outsideZone: MonoTypeOperatorFunction<Peg>;
  readonly onPair: (pair: Move) => void;
}

/** Pairs keys up. Emits a first key, then `null` once it is paired, cleared or too old. */
export function bufferKeys(options: KeyBufferOptions): Observable<Peg | null> {
  const { keys$, clear$, timeoutMs, outsideZone, onPair } = options;
  return keys$.pipe(
    exhaustMap((from) =>
      keys$.pipe(
        take(1),
        timeout(timeoutMs),
        // Caught here, inside the pair: outside, one timeout would end the buffer for good.
        catchError(() => EMPTY),
        outsideZone,
        tap((to) => onPair({ from, to })),
        ignoreElements(),
        takeUntil(clear$),
        startWith(from),
        endWith(null),
      ),
    ),
  );
}
