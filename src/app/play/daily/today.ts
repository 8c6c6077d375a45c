import { isPlatformServer } from '@angular/common';
import {
  afterNextRender,
  DestroyRef,
  inject,
  Injectable,
  PLATFORM_ID,
  signal,
} from '@angular/core';
import { dayOf, type Day } from '../../profile/days';

/** Poll the date, because a timer set for midnight would miss a change of time zone. */
const REFRESH_EVERY_MS = 10_000;

/** The date where the player is. */
@Injectable({ providedIn: 'root' })
export class Today {
  private readonly current = signal(
    isPlatformServer(inject(PLATFORM_ID)) ? undefined : dayOf(new Date()),
  );

  /** `undefined` on the server, because a prerendered page has no date. */
  readonly day = this.current.asReadonly();

  constructor() {
    const destroyRef = inject(DestroyRef);
    afterNextRender(() => {
      const timer = setInterval(() => this.refresh(), REFRESH_EVERY_MS);
      destroyRef.onDestroy(() => clearInterval(timer));
    });
  }

  /** Reads the system's date again, and returns it. */
  refresh(): Day {
    const day = dayOf(new Date());
    this.current.set(day);
    return day;
  }
}
