import {
  DestroyRef,
  inject,
  InjectionToken,
  Injector,
  type Provider,
  type ProviderToken,
  type Type,
} from '@angular/core';
import { CAPABILITIES } from '../game/capabilities';
import { checkConfig, HANOI_CONFIG, injectResolvedConfig, type HanoiConfig } from '../game/config';
import { GameService } from '../game/game-service';
import { ClockHolds } from '../session/clock-holds';
import { withCapability, type HanoiFeature } from '../session/features';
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
import { HanoiStatusLine } from './status/status-line';
import { GameView } from './view/game-view';
import { MainButtonFocus } from './view/main-button-focus';
import { HanoiLoader } from './view/loader';
import { SecondTapGuard } from './view/second-tap-guard';

/** The built-in capabilities: services that listen to the game, and so are created with it. */
const LISTENERS: readonly Type<unknown>[] = [
  HanoiRecords,
  HanoiSession,
  ClockHolds,
  Prompts,
  Announcements,
  SaveNotices,
  SecondTapGuard,
  Feedback,
];

/** Services that are created when first injected. */
const SERVICES: readonly Type<unknown>[] = [
  GameService,
  HanoiStorageArea,
  Autosave,
  HanoiPreferences,
  HanoiReplacedGame,
  HanoiSolver,
  GameView,
  MainButtonFocus,
  HanoiStatusLine,
  HanoiLoader,
  HanoiDialogs,
];

/**
 * Provides one game to a component, a route or an application. To replace one of its services, list
 * your provider after this.
 */
export function provideHanoi(config: HanoiConfig = {}, ...features: HanoiFeature[]): Provider[] {
  const options = checkConfig(config);
  return [
    ...SERVICES,
    { provide: SIDE_GAME, useValue: null },
    { provide: HANOI_CONFIG, useFactory: () => injectResolvedConfig(options) },
    [...LISTENERS.map(withCapability), ...features].map(({ providers }) => providers),
  ];
}

const OWN_GAME = new InjectionToken<Injector | null>('OWN_GAME');

/** Provides the game of an ancestor's `provideHanoi()`, or a new game if there is none. */
export function provideHanoiIfAbsent(): Provider[] {
  const tokens: ProviderToken<unknown>[] = [
    CAPABILITIES,
    SIDE_GAME,
    HANOI_CONFIG,
    ...SERVICES,
    ...LISTENERS,
  ];
  return [
    { provide: OWN_GAME, useFactory: createGameIfAbsent },
    tokens.map((token) => ({
      provide: token,
      useFactory: (own = inject(OWN_GAME)) =>
        own ? own.get(token) : inject(token, { skipSelf: true }),
    })),
  ];
}

function createGameIfAbsent(): Injector | null {
  if (inject(CAPABILITIES, { skipSelf: true, optional: true })) return null;
  const injector = Injector.create({ providers: provideHanoi(), parent: inject(Injector) });
  inject(DestroyRef).onDestroy(() => injector.destroy());
  return injector;
}
