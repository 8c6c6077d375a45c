import { Injectable } from '@angular/core';
import type { HanoiSlot } from 'ngx-hanoi';
import { packGame, unpackGame, type PackedGame } from '../../profile/log/entries';
import { CHALLENGE_SIDE, injectSavedGames } from '../../profile/saved-games';

type Saves = Record<string, PackedGame>;

/**
 * One of a backup's unfinished games. `side` is its key in the file, such as `classic` or
 * `daily-2026-12-25`.
 */
export interface NamedGame {
  readonly side: string;
  readonly game: PackedGame;
}

/** The backup's games that could not go on the board, because a game was in progress there. */
export interface DisplacedGames {
  /** The games that were saved as the replaced game, so that Bring it back opens them. */
  readonly setAside: readonly NamedGame[];
  readonly leftOut: readonly NamedGame[];
}

/** Reads and restores the unfinished games of every mode and day. Challenges are not backed up. */
@Injectable({ providedIn: 'root' })
export class UnfinishedGames {
  private readonly games = injectSavedGames();

  read(slot: HanoiSlot): Saves {
    const sides = this.games.sides().filter((side) => !side.startsWith(CHALLENGE_SIDE));
    return Object.fromEntries(
      sides.flatMap((side) => {
        const game = this.games.read(side, slot);
        return game?.phase === 'paused' && game.moves.length > 0
          ? [[side || 'classic', packGame(game)]]
          : [];
      }),
    );
  }

  /** Adds a backup's games, without replacing any game that is in progress here. */
  merge(saves: Saves, replaced: Saves): DisplacedGames {
    const add = (games: Saves, slots?: HanoiSlot[]): (NamedGame & { slot?: HanoiSlot })[] =>
      Object.entries(games).map(([side, game]) => ({
        side,
        game,
        slot: this.games.add(side === 'classic' ? '' : side, unpackGame(game), slots),
      }));
    const added = add(saves);
    return {
      setAside: added.filter(({ slot }) => slot === 'replaced'),
      leftOut: [...added, ...add(replaced, ['replaced', 'game'])].filter(({ slot }) => !slot),
    };
  }
}
