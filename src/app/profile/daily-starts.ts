import { Injectable } from '@angular/core';
import { injectSavedItem } from 'ngx-hanoi';
import * as v from 'valibot';
import { DaySchema, type Day } from './days';

/**
 * Enough for yesterday, today and two later days, which may already have begun in other time zones.
 */
const STARTS_SAVED = 4;

export const DailyStartsSchema = v.array(DaySchema);

/**
 * The latest days whose puzzle was started on time. Such a game still counts if it is won after
 * midnight.
 */
@Injectable({ providedIn: 'root' })
export class DailyStarts {
  private readonly saved = injectSavedItem<readonly Day[]>({
    name: 'daily-starts',
    version: 1,
    initial: [],
    parse: (value) => v.parse(DailyStartsSchema, value),
  });

  readonly days = this.saved.value;

  add(starts: readonly Day[]): void {
    if (starts.length > 0)
      this.saved.update((days) => [...new Set([...days, ...starts])].sort().slice(-STARTS_SAVED));
  }
}
