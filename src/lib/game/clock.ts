import { inject, InjectionToken, NgZone } from '@angular/core';
import { Observable } from 'rxjs';

/** Milliseconds on a clock that only runs forward, whatever happens to the system's date. */
export const CLOCK = new InjectionToken<() => number>('CLOCK', {
  factory: () => () => performance.now(),
});

/**
 * An operator for a stream with timers. It waits outside zone.js, so that a host can become stable,
 * and emits inside, so that the host sees what follows.
 */
export function injectOutsideZone(): <T>(source: Observable<T>) => Observable<T> {
  const zone = inject(NgZone);
  return (source) =>
    new Observable((subscriber) =>
      zone.runOutsideAngular(() =>
        source.subscribe({
          next: (value) => zone.run(() => subscriber.next(value)),
          error: (error: unknown) => zone.run(() => subscriber.error(error)),
          complete: () => zone.run(() => subscriber.complete()),
        }),
      ),
    );
}
