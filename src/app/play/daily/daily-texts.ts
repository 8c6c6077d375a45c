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
  copy: 'Copy',
  result: (moves: number, time: number): string =>
    `${counted(moves, 'move')} in ${formatTime(time)}`,
  shareTitle: (day: string): string => `Tower of Hanoi, ${day}`,
  pending: "Finish yesterday's puzzle today, and it still counts for your streak.",
  late: 'A past day does not count for the streak.',
  early: 'It counts for your streak when its day comes.',
  futureDay: (date: Date): string =>
    `The puzzle of ${date.toLocaleDateString('en-GB', { dateStyle: 'long' })} is not out yet.`,
  stillOpen: 'The day is still open: win without help to get its result.',
  shared: (result: string): string => `Share and Copy give your first result: ${result}.`,
  next: (wait: number, unit: 'minute' | 'hour'): string =>
    `Next puzzle ${new Intl.RelativeTimeFormat('en').format(wait, unit)}.`,
  streakIs: (days: number): string => `Your streak is ${counted(days, 'day')}.`,
  card: {
    title: 'Daily',
    bestStreak: 'Best',
    /** 0 for Sunday, 1 for Monday. */
    firstWeekday: 1,
    earlier: 'Previous month',
    later: 'Next month',
    month: (date: Date): string =>
      date.toLocaleDateString('en-GB', { month: 'long', year: 'numeric' }),
    weekday: (date: Date, weekday: 'long' | 'narrow'): string =>
      date.toLocaleDateString('en-GB', { weekday }),
    day: (date: Date, stars: number, isLate: boolean, isUnfinished: boolean): string => {
      const name = date.toLocaleDateString('en-GB', { dateStyle: 'full' });
      if (stars === 0) return `${name}: ${isUnfinished ? 'unfinished' : 'not solved'}`;
      return `${name}: ${isLate ? 'solved later' : 'solved'}, ${counted(stars, 'star')}`;
    },
    explanation:
      'Pick a day to play it. One solved later is paler, and mends no streak. Dots mark an unfinished game.',
  },
});
