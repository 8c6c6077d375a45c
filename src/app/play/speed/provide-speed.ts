import { inject, type Provider } from '@angular/core';
import { HanoiRecords, withCapability, withInputTimes, withMainGame } from 'ngx-hanoi';
import { CHALLENGE_SIDE, type Challenge } from '../../player/speed/challenge-link';
import { provideMode } from '../provide-mode';
import { CHALLENGE, SpeedGame } from './speed-game';

/** A session of Speed. A challenge has its own, which leaves the player's tower and run alone. */
export function provideSpeed(challenge?: Challenge): Provider[] {
  return [
    provideMode(
      { name: 'speed', challenge: challenge?.id },
      {
        disks: challenge?.disks,
        autoStart: true,
        // A quick player's next move would come before the disk had landed.
        moveDuration: 0,
        help: { hints: false, undo: false, autoSolve: false },
        intro: false,
        results: false,
        bringBack: false,
      },
      withMainGame(challenge ? CHALLENGE_SIDE + challenge.id : 'speed'),
      withInputTimes(),
      withCapability(SpeedGame),
    ),
    { provide: CHALLENGE, useValue: challenge },
    // Speed's records are its runs, which can be deleted. Classic's book hears only Classic's wins.
    { provide: HanoiRecords, useFactory: () => inject(HanoiRecords, { skipSelf: true }) },
  ];
}
