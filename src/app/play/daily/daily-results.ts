import { computed, inject, Injectable } from '@angular/core';
import { DailyStarts } from '../../profile/daily-starts';
import { addDays } from '../../profile/days';
import { isWin, union } from '../../profile/log/entries';
import { Log } from '../../profile/log/log';
import { rangeOf } from '../../profile/log/log-database';
import { resultsOf, streakOf } from './streak';
import { Today } from './today';

/**
 * Each day's result and the streak, calculated from the log. They are `undefined` while the log
 * loads.
 */
@Injectable({ providedIn: 'root' })
export class DailyResults {
  private readonly today = inject(Today).day;
  private readonly starts = inject(DailyStarts).days;
  private readonly log = inject(Log);
  private readonly stored = this.log.watch({
    topic: 'daily',
    read: (database) => database.getAllFromIndex('games', 'mode', rangeOf('daily')),
  });

  readonly byDay = computed(() => {
    const stored = this.stored();
    return stored === undefined
      ? undefined
      : resultsOf(union(stored ?? [], this.log.pending().filter(isWin)));
  });
  /** Whether today's puzzle is still to be solved. */
  readonly isUnsolvedToday = computed(() => {
    const [today, results] = [this.today(), this.byDay()];
    return !!today && !!results && !results[today];
  });
  /** Yesterday's date, if its puzzle was started on time and can still count for the streak. */
  readonly pendingDay = computed(() => {
    const [today, results] = [this.today(), this.byDay()];
    const day = today && addDays(today, -1);
    return day && results && this.starts().includes(day) && !results[day] ? day : undefined;
  });
  readonly streak = computed(() => {
    const results = this.byDay();
    return results && streakOf(results, this.today(), this.pendingDay());
  });
}
