import { formatTime } from 'ngx-hanoi';
import { hundredthsOf } from '../../profile/log/averages';

/** Formats a time as `19.84` or `1:02.50`. Like a stopwatch, it never rounds up. */
export function formatRunTime(milliseconds: number | undefined): string {
  if (milliseconds === undefined) return formatTime(undefined);
  const fraction = `${hundredthsOf(milliseconds) % 100}`.padStart(2, '0');
  return `${formatTime(milliseconds).replace(/^0(0:0?)?/, '')}.${fraction}`;
}

/** The difference between two times as they are displayed, so that the figures on screen add up. */
export function gapBetween(
  time: number | undefined,
  other: number | undefined,
): number | undefined {
  if (time === undefined || other === undefined) return undefined;
  return (hundredthsOf(time) - hundredthsOf(other)) * 10;
}

export function formatGap(gap: number | undefined): string {
  if (gap === undefined) return '–';
  return (gap < 0 ? '−' : '+') + formatRunTime(Math.abs(gap));
}

export function aheadOrBehind(gap: number | undefined): 'ahead' | 'behind' | undefined {
  if (!gap) return undefined;
  return gap < 0 ? 'ahead' : 'behind';
}
