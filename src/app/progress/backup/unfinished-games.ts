import { inject, Injectable } from '@angular/core';
import type { GameSnapshot, HanoiSlot } from 'ngx-hanoi';
import { packGame, unpackGame, type PackedGame } from '../../player/history/packed-game';
import { ActiveMode, sideOf } from '../../player/mode';
import { injectSavedGames } from '../../player/saved-games';
import { CHALLENGE_SIDE } from '../../player/speed/challenge-link';

type Saves = Record<string, PackedGame>;

/** What became of a backup's games where a game was in progress already. */
export interface Merged {
  /** Bring it back opens one of them. */
  readonly isSaveAside: boolean;
  /** One of them found no place. */
  readonly isSaveLeftOut: boolean;
}

/** The unfinished games of every mode and day, as a backup holds them. A challenge's is not one. */
@Injectable({ providedIn: 'root' })
export class UnfinishedGames {
  private readonly games = injectSavedGames();
  private readonly sessions = inject(ActiveMode).entered;

  read(slot: HanoiSlot): Saves {
    const saves = new Map<string, GameSnapshot>();
    for (const side of this.games.sides().filter((name) => !name.startsWith(CHALLENGE_SIDE))) {
      const game = this.games.read(side, slot);
      if (game?.phase === 'paused' && game.moves.length > 0) saves.set(side, game);
    }
    // The board may have moves that storage has refused.
    for (const { id, game } of slot === 'game' ? this.sessions() : []) {
      if (game.isInProgress() && !id.challenge) saves.set(sideOf(id), game.snapshot());
    }
    return Object.fromEntries(
      [...saves].map(([side, game]) => [side || 'classic', packGame(game)]),
    );
  }

  /** A game that is in progress here stays where it is. */
  merge(saves: Saves, replaced: Saves): Merged {
    const add = (games: Saves, slots?: HanoiSlot[]): (HanoiSlot | undefined)[] =>
      Object.entries(games).map(([side, game]) =>
        this.games.add(side === 'classic' ? '' : side, unpackGame(game), slots),
      );
    const places = add(saves);
    return {
      isSaveAside: places.includes('replaced'),
      isSaveLeftOut: [...places, ...add(replaced, ['replaced', 'game'])].includes(undefined),
    };
  }
}
