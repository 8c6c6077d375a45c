import { inject, type Provider } from '@angular/core';
import { withCapability, withInputTimes, withMainGame, withTexts, type HanoiIntl } from 'ngx-hanoi';
import { CHALLENGE_SIDE } from '../../profile/saved-games';
import type { Challenge } from './challenge-link';
import { SPEED_TEXTS } from './speed-texts';
import { provideMode } from '../provide-mode';
import { WonBoards } from '../won-boards';
import { CHALLENGE, SpeedGame } from './speed-game';

/**
 * Provides a game of Speed. A challenge has its own save, so it does not affect the player's tower
 * or run.
 */
export function provideSpeed(challenge?: Challenge): Provider[] {
  return [
    provideMode(
      'speed',
      {
        disks: challenge?.disks,
        autoStart: true,
        // No animation, because a quick player moves again before a disk could land.
        moveDuration: 0,
        help: { hints: false, undo: false, autoSolve: false },
        intro: false,
        results: false,
        bringBack: false,
        // Speed's best times come from its runs instead, because a run can be deleted.
        records: false,
      },
      withMainGame(challenge ? CHALLENGE_SIDE + challenge.id : 'speed'),
      withInputTimes(),
      withCapability(SpeedGame),
      ...(challenge ? [withTexts(injectChallengeTexts)] : []),
    ),
    WonBoards,
    { provide: CHALLENGE, useValue: challenge },
  ];
}

/** Replaces "You won", which would be untrue if the friend was faster. */
function injectChallengeTexts(): () => Partial<HanoiIntl> {
  const texts = inject(SPEED_TEXTS);
  return () => ({ won: () => texts().challenge.sendBack });
}
