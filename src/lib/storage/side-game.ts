import { inject, Injectable, InjectionToken, type ProviderToken } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { GameService } from '../game/game-service';

export interface SideGame {
  readonly name: string;
  readonly ownRecords: boolean;
}

export const SIDE_GAME = new InjectionToken<SideGame>('SIDE_GAME');

/** The main game's service, if this is a side game. */
export function injectFromMainGame<T>(token: ProviderToken<T>): T | null {
  return inject(SIDE_GAME, { self: true, optional: true }) && inject(token, { skipSelf: true });
}

/** Close erases what the two games share, so they close together and open together. */
@Injectable()
export class SharedClose {
  constructor() {
    const [side, main] = [inject(GameService), inject(GameService, { skipSelf: true })];
    for (const [leader, follower] of [
      [side, main],
      [main, side],
    ]) {
      leader.events$.pipe(takeUntilDestroyed()).subscribe(({ type }) => {
        if (type === 'closed') follower.close();
        else if (follower.phase() === 'closed' && leader.phase() !== 'closed') follower.reset();
      });
    }
  }
}
