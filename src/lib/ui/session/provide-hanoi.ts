import type { Provider } from '@angular/core';
import { checkConfig, type HanoiConfig } from '../../game/config';
import { provideSession, Session } from './session';

/** Provides one game, with its `GameService`, to a component, a route or an application. */
export function provideHanoi(config: HanoiConfig = {}): Provider[] {
  const options = checkConfig(config);
  return provideSession(() => new Session(options));
}
