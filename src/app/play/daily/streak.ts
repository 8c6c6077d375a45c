import { addDays, type Day } from '../../profile/days';
import type { Win } from '../../profile/log/entries';

export type DayResults = Readonly<Record<Day, Win | undefined>>;

export interface Streak {
  /** The current streak. It is not broken while today's puzzle can still be solved. */
  readonly current: number;
  readonly best: number;
}

/** Picks each day's result: its first win without help. A win on time replaces a late one. */
export function resultsOf(oldestFirst: readonly Win[]): DayResults {
  const results: Record<Day, Win | undefined> = {};
  for (const win of oldestFirst) {
    if (!win.day || win.assisted) continue;
    const known = results[win.day];
    if (!known || (known.late && !win.late)) results[win.day] = win;
  }
  return results;
}

/**
 * Counts consecutive days solved on time. The `pending` day neither adds to a streak nor breaks it.
 */
export function streakOf(
  results: Readonly<Record<Day, Pick<Win, 'late' | 'early'> | undefined>>,
  today = '',
  pending?: Day,
): Streak {
  const days = Object.keys(results).filter(
    (day) => results[day] && !results[day].late && !(results[day].early && day > today),
  );
  let [run, best, last] = [0, 0, ''];
  for (const day of [...days, ...(pending ? [pending] : [])].sort()) {
    run = (addDays(day, -1) === last ? run : 0) + Number(day !== pending);
    best = Math.max(best, run);
    last = day;
  }
  // The last day solved can be after today, if the player has moved to an earlier time zone.
  return { current: last && addDays(last, 1) >= today ? run : 0, best };
}
