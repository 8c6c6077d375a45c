import { counted } from 'ngx-hanoi/core';
import { defineTexts } from '../../shared/texts';
import { formatRunTime } from './run-times';

export const SPEED_TEXTS = defineTexts('speed', {
  againstBest: 'Against your best',
  gap: 'Gap',
  newRun: 'New run',
  headings: {
    first: 'Set a time to beat',
    chasing: 'Beat your best',
    record: 'A new record',
    finished: 'Finished',
    assisted: 'Practice: not counted',
  },
  announcement: (time: number, isRecord: boolean): string =>
    isRecord ? `A new record: ${formatRunTime(time)}.` : `Your time: ${formatRunTime(time)}.`,
  average: (count: number): string => `Avg of ${count}`,
  averageNote: (count: number): string =>
    `The mean of the last ${count} runs, without the best and the worst`,
  pace: 'Moves/s',
  paceNote: 'Moves a second in the last finished run',
  paceValue: (movesPerSecond: number): string =>
    movesPerSecond.toLocaleString('en', { minimumFractionDigits: 1, maximumFractionDigits: 1 }),
  chart: (count: number, fastest: number, last: number): string =>
    `Chart of ${counted(count, 'recent run')}. Fastest: ${formatRunTime(fastest)}. Latest: ${formatRunTime(last)}.`,
  emptyChart: 'Finish a run to start your chart.',
  splits: {
    title: 'Splits',
    disk: (disk: number): string => `Disk ${disk}`,
    best: 'To beat',
    time: 'Home at',
  },
  keys: {
    title: 'Change the keys',
    choose: 'Choose a move, then press its new key.',
    button: (move: string, key: string): string => `Key for ${move}: ${key}`,
    waiting: (move: string): string => `Press the new key for ${move}.`,
    bound: (move: string, key: string): string => `${key} now plays ${move}.`,
    taken: (move: string, key: string): string =>
      `${key} already plays ${move}. Press another key.`,
    conflicts: {
      restart: (key: string): string => `${key} starts a new run. Press another key.`,
      peg: (key: string): string => `${key} names a peg. Press another key.`,
      unfit: (): string => 'That key cannot be used. Press a letter, digit, sign or arrow.',
    },
    restore: 'Use the standard keys',
    restored: 'The standard keys are back.',
    done: 'Done',
    off: 'The letter keys are turned off in the settings.',
  },
});
