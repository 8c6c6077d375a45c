import { InjectionToken } from '@angular/core';
import type { GameService } from 'ngx-hanoi';
import type { ModeName } from '../profile/log/entries';

/** Each mode's address, in the order of the tabs. */
export const MODE_LINKS: Record<ModeName, string> = {
  classic: '/',
  daily: '/daily',
  speed: '/speed',
  puzzles: '/puzzles',
};

/** The mode that a game belongs to. */
export const MODE = new InjectionToken<ModeName>('MODE');

/** The navigation `info` with which another page puts a game on the Puzzles board. */
export type PuzzlesHandover = (game: GameService) => void;
