import type { Routes } from '@angular/router';
import { withCapability, withInputTimes, withMainGame } from 'ngx-hanoi';
import { provideMode } from '../provide-mode';
import { SpeedGame } from './speed-game';
import { SpeedPage } from './speed-page';

export default [
  {
    path: '',
    providers: provideMode(
      { name: 'speed' },
      {
        autoStart: true,
        // A quick player's next move would come before the disk had landed.
        moveDuration: 0,
        help: { hints: false, undo: false, autoSolve: false },
        intro: false,
        results: false,
        bringBack: false,
      },
      withMainGame('speed', { ownRecords: true }),
      withInputTimes(),
      withCapability(SpeedGame),
    ),
    component: SpeedPage,
  },
] satisfies Routes;
