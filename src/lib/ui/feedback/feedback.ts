import { effect, inject, Injectable } from '@angular/core';
import { HanoiPreferences } from '../../storage/preferences';
import { isTooEarly } from '../../game/game-events';
import { GameService } from '../../game/game-service';
import { HanoiLoader } from '../view/loader';
import type * as Sounds from './sounds';

const VIBRATION_MS = 60;

/** Sounds and vibration, for a player who has turned them on. */
@Injectable()
export class Feedback {
  constructor() {
    const preferences = inject(HanoiPreferences);
    const loader = inject(HanoiLoader);
    let sounds: typeof Sounds | undefined;
    effect(() => {
      if (preferences.sounds())
        void loader.load(() => import('./sounds')).then((code) => (sounds = code));
    });
    inject(GameService).events$.subscribe((event) => {
      if (isTooEarly(event)) return;
      if (preferences.sounds()) sounds?.playFor(event);
      // Safari has no vibration.
      if (event.type === 'refused' && preferences.vibration()) {
        (navigator as Partial<Navigator>).vibrate?.(VIBRATION_MS);
      }
    });
  }
}
