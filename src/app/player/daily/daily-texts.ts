import { formatTime } from 'ngx-hanoi';
import { counted } from 'ngx-hanoi/core';
import { defineTexts } from '../../shared/texts';

export const DAILY_TEXTS = defineTexts('daily', {
  date: (date: Date): string =>
    date.toLocaleDateString('en-GB', { weekday: 'long', day: 'numeric', month: 'long' }),
  streak: 'Streak',
  calendar: 'Past days',
  today: "Today's puzzle",
  share: 'Share',
  result: (moves: number, time: number): string =>
    `${counted(moves, 'move')} in ${formatTime(time)}`,
  shareTitle: (day: string): string => `Tower of Hanoi, ${day}`,
  pending: "Finish yesterday's puzzle today, and it still counts for your streak.",
  late: 'A past day does not count for the streak.',
  next: (wait: number, unit: 'minute' | 'hour'): string =>
    `Next puzzle ${new Intl.RelativeTimeFormat('en').format(wait, unit)}.`,
  streakIs: (days: number): string => `Your streak is ${counted(days, 'day')}.`,
});
