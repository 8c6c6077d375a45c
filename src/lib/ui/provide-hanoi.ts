import type { Provider } from '@angular/core';
import { checkConfig, HANOI_CONFIG, injectResolvedConfig, type HanoiConfig } from '../game/config';
import { withCapability, type HanoiFeature } from '../session/features';
import { SIDE_GAME } from '../storage/side-game';
import { LISTENERS, SERVICES } from './providers';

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
