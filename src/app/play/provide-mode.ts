import type { Provider, Type } from '@angular/core';
import {
  provideHanoi,
  withCapability,
  withIntroExtra,
  withResultsExtra,
  type HanoiConfig,
  type HanoiFeature,
} from 'ngx-hanoi';
import type { ModeName } from '../profile/log/entries';
import { HelpOffer } from './help-offer';
import { MapToggle } from './map-toggle';
import { MODE } from './mode';

/** Provides a game with the options and features that every mode shares. */
export function provideMode(
  mode: ModeName,
  config: HanoiConfig,
  ...features: HanoiFeature[]
): Provider[] {
  return [
    provideHanoi(
      {
        keyScope: 'page',
        intro: true,
        review: async (): Promise<Type<unknown>> => (await import('./review-dialog')).ReviewDialog,
        ...config,
      },
      withIntroExtra(async () => (await import('./teach-me')).TeachMe),
      withResultsExtra(async () => (await import('./result-buttons')).ResultButtons, {
        replacesButtons: true,
      }),
      withCapability(HelpOffer),
      ...features,
    ),
    { provide: MODE, useValue: mode },
    MapToggle,
  ];
}
