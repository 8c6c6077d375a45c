import { defer, map, of, repeat, startWith, timer, type Observable } from 'rxjs';

/**
 * The play time now and, while it runs, as each whole second passes. Every value is read from the
 * clock, so late ticks add no drift.
 */
export function playTimes(elapsed: () => number, running: boolean): Observable<number> {
  if (!running) return of(elapsed());
  return defer(() => timer(1000 - (elapsed() % 1000))).pipe(repeat(), startWith(0), map(elapsed));
}
