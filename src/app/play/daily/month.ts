import { addDays, type Day } from '../../profile/days';

/** The first day of the month that is `later` months after this day's month. */
export function monthOf(day: Day, later = 0): Day {
  const [year, month] = day.split('-').map(Number);
  return new Date(Date.UTC(year, month - 1 + later)).toISOString().slice(0, 10);
}

/** The whole weeks that a month touches. `firstWeekday` is 0 for Sunday and 1 for Monday. */
export function weeksOf(month: Day, firstWeekday: number): Day[][] {
  const weeks: Day[][] = [];
  let first = addDays(month, -((new Date(month).getUTCDay() - firstWeekday + 7) % 7));
  for (; first < monthOf(month, 1); first = addDays(first, 7)) {
    weeks.push(Array.from({ length: 7 }, (_, index) => addDays(first, index)));
  }
  return weeks;
}
