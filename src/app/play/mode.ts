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

/**
 * A callback that another page passes as the router's `info` when it navigates to Puzzles. It
 * receives that page's game, so that it can load a puzzle into it.
 */
export type PuzzlesHandover = (game: GameService) => void;
