import { inject, Injectable, InjectionToken } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { GameService } from '../game/game-service';
import { scopeOf } from './names';

export interface SideGame {
  readonly name: string;
  readonly ownRecords: boolean;
}

/** Every game provides it, as `null` unless it is a side game. */
export const SIDE_GAME = new InjectionToken<SideGame | null>('SIDE_GAME');

/** What the names of this game's own saves begin with. */
export function injectScope(): string {
  return scopeOf(inject(SIDE_GAME)?.name);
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
