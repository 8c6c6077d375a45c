import type { DayResults } from './daily-results';
import { addDays, type Day } from './days';

export interface Streak {
  /** It still stands while today is unsolved. */
  readonly current: number;
  readonly best: number;
}

/** Runs of days whose puzzle was solved on time. */
export function streakOf(results: DayResults, today: Day): Streak {
  const days = Object.keys(results).filter((day) => results[day]?.late === false);
  let [run, best, last] = [0, 0, ''];
  for (const day of days.sort()) {
    run = addDays(day, -1) === last ? run + 1 : 1;
    best = Math.max(best, run);
    last = day;
  }
  // After a flight westwards, the last day solved can be tomorrow.
  return { current: last >= addDays(today, -1) ? run : 0, best };
}
