import * as v from 'valibot';

/** A date on the player's own calendar, as `2026-12-25`. Days sort as text. */
export type Day = string;

export function dayOf(moment: Date): Day {
  return new Date(Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate()))
    .toISOString()
    .slice(0, 10);
}

/** The last day that has begun anywhere, which is the date at UTC+14. */
export function latestDay(): Day {
  return new Date(Date.now() + 14 * 3_600_000).toISOString().slice(0, 10);
}

/** Adds days in UTC, where daylight saving cannot change the length of a day. */
export function addDays(day: Day, days: number): Day {
  return new Date(Date.parse(day) + days * 86_400_000).toISOString().slice(0, 10);
}

/** Noon on that day, local time. Midnight would not do, because daylight saving can skip it. */
export function dateOf(day: Day): Date {
  return new Date(`${day}T12:00`);
}

export function isDay(text: unknown): text is Day {
  return (
    typeof text === 'string' &&
    /^[2-9]\d{3}-\d\d-\d\d$/.test(text) &&
    !isNaN(Date.parse(text)) &&
    addDays(text, 0) === text
  );
}

export const DaySchema = v.custom<Day>(isDay);
