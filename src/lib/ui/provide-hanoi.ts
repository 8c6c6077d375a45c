import { inject, type Provider, type ProviderToken, type Type } from '@angular/core';
import { CAPABILITIES } from '../game/capabilities';
import { checkConfig, HANOI_CONFIG, injectResolvedConfig, type HanoiConfig } from '../game/config';
import { GameService } from '../game/game-service';
import { withCapability, type HanoiFeature } from '../session/features';
import { SESSION_CAPABILITIES } from '../session/own-capabilities';
import { DialogOpener } from './dialogs/dialog-opener';
import { HanoiDialogs } from './dialogs/dialogs';
import { Prompts } from './dialogs/prompts';
import { Feedback } from './feedback/feedback';
import { Announcements } from './status/announcements';
import { SaveNotices } from './status/save-notices';
import { StatusLine } from './status/status-line';
import { GameView } from './view/game-view';
import { LeadFocus } from './view/lead-focus';
import { Loader } from './view/loader';
import { SecondTapGuard } from './view/second-tap-guard';

const OWN_CAPABILITIES: readonly Type<unknown>[] = [
  ...SESSION_CAPABILITIES,
  GameView,
  LeadFocus,
  StatusLine,
  Loader,
  DialogOpener,
  HanoiDialogs,
  Prompts,
  Announcements,
  SaveNotices,
  SecondTapGuard,
  Feedback,
];

/**
 * Provides one game to a component, a route or an application. To replace one of its services, list
 * your provider after this.
 */
export function provideHanoi(config: HanoiConfig = {}, ...features: HanoiFeature[]): Provider[] {
  const options = checkConfig(config);
  return [
    GameService,
    { provide: HANOI_CONFIG, useFactory: () => injectResolvedConfig(options) },
    [...OWN_CAPABILITIES.map(withCapability), ...features].map(({ providers }) => providers),
  ];
}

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
    inheritedOr(CAPABILITIES, () => OWN_CAPABILITIES),
    inheritedOr(HANOI_CONFIG, injectResolvedConfig),
    [GameService, ...OWN_CAPABILITIES].map((type) => inheritedOr(type, () => new type())),
  ];
}
