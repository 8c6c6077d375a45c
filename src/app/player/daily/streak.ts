import type { DayResults } from './daily-results';
import { addDays, type Day } from './days';

export interface Streak {
  /** It still stands while today is unsolved. */
  readonly current: number;
  readonly best: number;
}

/** Runs of days whose puzzle was solved on time. A `pending` day adds nothing yet, but breaks no run. */
export function streakOf(results: DayResults, today = '', pending?: Day): Streak {
  const days = Object.keys(results).filter(
    (day) => results[day]?.late === false && !(results[day].early && day > today),
  );
  let [run, best, last] = [0, 0, ''];
  for (const day of [...days, ...(pending ? [pending] : [])].sort()) {
    run = (addDays(day, -1) === last ? run : 0) + Number(day !== pending);
    best = Math.max(best, run);
    last = day;
  }
  // After a flight westwards, the last day solved can be tomorrow.
  return { current: last && addDays(last, 1) >= today ? run : 0, best };
}
