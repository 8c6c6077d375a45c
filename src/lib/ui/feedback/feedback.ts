import { effect, inject, Injectable } from '@angular/core';
import { HanoiPreferences } from '../../storage/preferences';
import { isTooEarly, type GameEvent } from '../../game/game-events';
import { GameService } from '../../game/game-service';
import { HanoiLoader } from '../view/loader';

const VIBRATION_MS = 60;

/** Sounds and vibration, for a player who has turned them on. */
@Injectable()
export class Feedback {
  constructor() {
    const preferences = inject(HanoiPreferences);
    const loader = inject(HanoiLoader);
    let play: ((event: GameEvent) => void) | undefined;
    effect(() => {
      if (preferences.sounds())
        void loader.load(() => import('./sounds')).then((code) => (play = code?.createPlayer()));
    });
    inject(GameService).events$.subscribe((event) => {
      if (isTooEarly(event)) return;
      if (preferences.sounds()) play?.(event);
      // Safari has no vibration.
      if (event.type === 'refused' && preferences.vibration()) {
        (navigator as Partial<Navigator>).vibrate?.(VIBRATION_MS);
      }
    });
  }
}
