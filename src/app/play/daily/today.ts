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

/** A timer set for midnight would miss a change of zone. */
const REFRESH_EVERY_MS = 10_000;

/** The date where the player is. */
@Injectable({ providedIn: 'root' })
export class Today {
  private readonly current = signal(
    isPlatformServer(inject(PLATFORM_ID)) ? undefined : dayOf(new Date()),
  );

  /** Unknown on the server, since a prerendered page is of no date. */
  readonly day = this.current.asReadonly();

  constructor() {
    const destroyRef = inject(DestroyRef);
    afterNextRender(() => {
      const timer = setInterval(() => this.refresh(), REFRESH_EVERY_MS);
      destroyRef.onDestroy(() => clearInterval(timer));
    });
  }

  /** Reads the calendar anew. */
  refresh(): Day {
    const day = dayOf(new Date());
    this.current.set(day);
    return day;
  }
}
