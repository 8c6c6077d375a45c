import type { Provider, Type } from '@angular/core';
import {
  provideHanoi,
  withCapability,
  withIntroExtra,
  withResultsExtra,
  type HanoiConfig,
  type HanoiFeature,
} from 'ngx-hanoi';
import { Recorder } from '../player/history/recorder';
import { MapToggle } from '../player/map-toggle';
import { Mode, MODE_ID, type ModeId } from '../player/mode';
import { PersistentStorage } from '../player/persistent-storage';

/** A session with what every mode has. */
export function provideMode(
  id: ModeId,
  config: HanoiConfig,
  ...features: HanoiFeature[]
): Provider[] {
  return [
    provideHanoi(
      {
        keyScope: 'page',
        intro: true,
        incrementalHydration: true,
        review: async (): Promise<Type<unknown>> => (await import('./review-dialog')).ReviewDialog,
        ...config,
      },
      withCapability(PersistentStorage),
      withCapability(Recorder),
      withIntroExtra(async () => (await import('./teach-me')).TeachMe),
      withResultsExtra(async () => (await import('../player/sharing/share-buttons')).ResultButtons),
      ...features,
    ),
    { provide: MODE_ID, useValue: id },
    Mode,
    MapToggle,
  ];
}
