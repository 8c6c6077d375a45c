import { EnvironmentInjector, inject, Injectable } from '@angular/core';
import { GameService, type GameWin } from 'ngx-hanoi';
import { MODE_NAME } from '../../play/mode-name';
import { attempt } from '../../shared/attempt';

export const HISTORY_DATABASE = 'hanoi';

/** Hands a mode's wins to the history, whose code it fetches as play begins. Close needs no code. */
@Injectable()
export class Recorder {
  constructor() {
    const [mode, injector] = [inject(MODE_NAME), inject(EnvironmentInjector)];
    const wins: GameWin[] = [];
    inject(GameService).events$.subscribe((event) => {
      if (event.type === 'won') wins.push(event.win);
      if (['started', 'continued', 'won'].includes(event.type)) {
        // If this fails, the wins wait for the next try.
        import('./game-history')
          .then(async ({ GameHistory }) => {
            if (!injector.destroyed) await injector.get(GameHistory).record(mode, wins.splice(0));
          })
          .catch(console.warn);
      }
      if (event.type !== 'closed') return;
      wins.length = 0;
      attempt(() => indexedDB.deleteDatabase(HISTORY_DATABASE));
    });
  }
}
