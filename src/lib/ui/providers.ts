import { inject, type Provider, type ProviderToken, type Type } from '@angular/core';
import { CAPABILITIES } from '../game/capabilities';
import { HANOI_CONFIG, injectResolvedConfig } from '../game/config';
import { GameService } from '../game/game-service';
import { ClockHolds } from '../session/clock-holds';
import { HanoiSession } from '../session/session';
import { HanoiSolver } from '../session/solver';
import { Autosave } from '../storage/autosave';
import { HanoiPreferences } from '../storage/preferences';
import { HanoiRecords } from '../storage/records';
import { HanoiReplacedGame } from '../storage/replaced-game';
import { SIDE_GAME } from '../storage/side-game';
import { HanoiStorageArea } from '../storage/storage-area';
import { HanoiDialogs } from './dialogs/dialogs';
import { Prompts } from './dialogs/prompts';
import { Feedback } from './feedback/feedback';
import { Announcements } from './status/announcements';
import { SaveNotices } from './status/save-notices';
import { StatusLine } from './status/status-line';
import { GameView } from './view/game-view';
import { LeadFocus } from './view/lead-focus';
import { HanoiLoader } from './view/loader';
import { SecondTapGuard } from './view/second-tap-guard';

/** They listen to the game, so they are created with it. */
export const LISTENERS: readonly Type<unknown>[] = [
  HanoiRecords,
  HanoiSession,
  ClockHolds,
  Prompts,
  Announcements,
  SaveNotices,
  SecondTapGuard,
  Feedback,
];

/** They are created when they are first injected. */
export const SERVICES: readonly Type<unknown>[] = [
  GameService,
  HanoiStorageArea,
  Autosave,
  HanoiPreferences,
  HanoiReplacedGame,
  HanoiSolver,
  GameView,
  LeadFocus,
  StatusLine,
  HanoiLoader,
  HanoiDialogs,
];

/** Passes on the game of an ancestor's `provideHanoi()` or, if there is none, provides one. */
export function provideInheritedOrOwnGame(): Provider[] {
  const inheritedOr = (token: ProviderToken<unknown>, createOwn: () => unknown): Provider => ({
    provide: token,
    useFactory: () =>
      inject(CAPABILITIES, { skipSelf: true, optional: true })
        ? inject(token, { skipSelf: true })
        : createOwn(),
  });
  return [
    inheritedOr(CAPABILITIES, () => LISTENERS),
    inheritedOr(SIDE_GAME, () => null),
    inheritedOr(HANOI_CONFIG, injectResolvedConfig),
    [...SERVICES, ...LISTENERS].map((type) => inheritedOr(type, () => new type())),
  ];
}
