import { inject, type Provider } from '@angular/core';
import {
  HanoiIntl,
  provideHanoi,
  withCapability,
  withInputTimes,
  withLoadFailureHandler,
  type GameWin,
  type Refusal,
} from 'ngx-hanoi';
import { withVariants } from 'ngx-hanoi/variants';
import { Loading } from '../../shell/loading';
import type { PuzzleSet } from '../puzzle-set';
import { idOf } from '../set-link';
import { Proctor } from './proctor';
import { PUZZLE_SET, SittingStore } from './sitting-store';
import { TAKE_TEXTS } from './take-texts';

/** A game for one set. It has a storage key of its own, and shares nothing with the player's games. */
export function provideSitting(set: PuzzleSet): Provider[] {
  return [
    provideHanoi(
      {
        storageKey: `hanoi-sitting:${idOf(set)}`,
        help: set.help,
        conceal: true,
        keyScope: 'page',
        results: false,
        bringBack: false,
        closable: false,
      },
      withVariants(),
      withInputTimes(),
      withCapability(SittingStore),
      withCapability(Proctor),
      withLoadFailureHandler((failure) => void inject(Loading).report(failure)),
    ),
    { provide: PUZZLE_SET, useValue: set },
    { provide: HanoiIntl, useFactory: injectTrialIntl },
  ];
}

/** The app's texts, but for those that speak of the minimum, of playing again or of playing on. */
function injectTrialIntl(): HanoiIntl {
  const intl = inject(HanoiIntl, { skipSelf: true });
  const texts = inject(TAKE_TEXTS);
  const { trial } = inject(SittingStore);
  const own: Partial<HanoiIntl> = {
    get paused() {
      const ended = trial()?.outcome?.ended;
      return ended ? texts().endings[ended] : intl.paused;
    },
    won: ({ moveCount }: GameWin) => texts().solvedIn(moveCount),
    refusal: (reason: Refusal) =>
      reason.code === 'not-running' && reason.phase === 'won'
        ? texts().alreadySolved
        : intl.refusal(reason),
  };
  return Object.setPrototypeOf(own, intl) as HanoiIntl;
}
