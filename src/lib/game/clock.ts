import { inject, InjectionToken, NgZone } from '@angular/core';
import { Observable } from 'rxjs';

/** Milliseconds on a clock that only runs forward, whatever happens to the system's date. */
export const CLOCK = new InjectionToken<() => number>('CLOCK', {
  factory: () => () => performance.now(),
});

/** An operator that starts a stream's timers outside zone.js, so that a host can become stable. */
export function injectOutsideZone(): <T>(source: Observable<T>) => Observable<T> {
  const zone = inject(NgZone);
  return (source) =>
    new Observable((subscriber) => zone.runOutsideAngular(() => source.subscribe(subscriber)));
}
