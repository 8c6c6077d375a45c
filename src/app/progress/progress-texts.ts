import { formatTime } from 'ngx-hanoi';
import { counted, formatCount } from 'ngx-hanoi/core';
import { defineTexts } from '../shared/texts';
import type { BackupFault } from './backup/backup-format';
import type { SavedFile } from './backup/backups';

const LOCALE = 'en-GB';
const MOMENT = new Intl.DateTimeFormat(LOCALE, { dateStyle: 'medium', timeStyle: 'short' });

const ENGLISH = {
  title: 'Progress',
  moves: (count: number): string => counted(count, 'move'),
  time: (milliseconds: number): string => formatTime(milliseconds),
  empty: {
    title: 'Nothing here yet',
    text: 'Win a game, and its stars, time and review appear here. Solve the daily puzzle to start a streak. If you have a backup, Restore brings it in.',
    play: 'Play a game',
    daily: "Today's puzzle",
  },
  unprotected:
    'This browser may delete all of this when it is short of room, or after a long time without a visit. A backup keeps it safe.',
  unstored:
    'This browser cannot store your history: its storage is blocked or full. You can play on, but only the newest games are kept. Back up to keep them in a file.',
  games: {
    title: 'Finished games',
    count: (count: number): string => counted(count, 'game'),
    range: (first: number, last: number, count: number): string =>
      `${formatCount(first)}–${formatCount(Math.min(last, count))} of ${formatCount(count)}`,
    newer: 'Newer',
    older: 'Older',
    loading: 'Loading…',
    empty: 'Each game that you finish is listed here, ready for review.',
    name: (kind: string, disks: number): string => `${kind}, ${counted(disks, 'disk')}`,
    daily: (day: Date): string =>
      `Daily of ${day.toLocaleDateString(LOCALE, { dateStyle: 'medium' })}`,
    date: (at: number): string => MOMENT.format(at),
    assisted: 'With help',
    review: 'Review',
    caption: (at: number): string => `Your game of ${MOMENT.format(at)}. A retry opens in Puzzles.`,
  },
  backup: {
    backUp: 'Back up',
    backUpNow: 'Save a backup',
    restore: 'Restore',
    export: 'Export CSV',
    drop: 'Drop a backup to restore it',
    working: 'Working…',
    failed: 'That did not work. Reload the page and try again.',
    written: ({ file, games, isComplete }: SavedFile): string =>
      `Saved ${file}, with ${counted(games, 'finished game')}.` +
      (isComplete
        ? ''
        : ' Stored history could not all be read, so some games may be missing from it.'),
    unfinished: (name: string, disks: number, moves: number): string =>
      `${name} (${counted(disks, 'disk')}, ${counted(moves, 'move')})`,
    programSetAside:
      "The program that is here in Write your own was kept. Bring it back, on that page, opens the backup's.",
    restored: (added: number | undefined, setAside: string[], leftOut: string[]): string =>
      (added === undefined
        ? 'Your records and settings are restored, but this browser cannot store the finished games. Keep the file.'
        : `The backup is restored, with ${counted(added, 'new finished game')}.`) +
      (setAside.length > 0
        ? ` Set aside, since you have a game in progress there: ${setAside.join('; ')}. Bring it back, in that page's Game menu, opens it.`
        : '') +
      (leftOut.length > 0
        ? ` Left out, since there was no room beside your games in progress: ${leftOut.join('; ')}. Keep the file.`
        : ''),
    refused: (file: string, why: BackupFault): string => {
      const unchanged = 'Nothing was changed.';
      switch (why.fault) {
        case 'foreign':
          return `${file} is not a backup of this game. Choose a file that Back up wrote. ${unchanged}`;
        case 'too-large':
          return `${file} is too large: Restore takes up to ${why.megabytes} MB. ${unchanged}`;
        case 'broken':
          return `${file} is damaged: it is cut short, or is no longer valid JSON. ${unchanged}`;
        case 'damaged':
          return `${file} is damaged at “${why.place}”. ${unchanged}`;
        case 'newer':
          return `${file} is from a newer version. Reload to update the game, and try again. ${unchanged}`;
      }
    },
  },
  close: {
    warning:
      'Your history of finished games, your stars, daily results and streak, your Speed runs and keys, your lessons and programs, and the games of the other modes go too.',
    backUp: 'Back up first',
  },
};

export type ProgressTexts = typeof ENGLISH;

export const PROGRESS_TEXTS = defineTexts('progress', ENGLISH);
