import { DestroyRef, inject, Injectable } from '@angular/core';
import { GameService, HanoiSession } from 'ngx-hanoi';
import { hasMoves, unpackGame, type Win } from '../profile/log/entries';
import { Log } from '../profile/log/log';
import { CHALLENGE_SIDE, dailySide, injectSavedGames } from '../profile/saved-games';

/**
 * Each day and each challenge has its own save, so won boards would pile up in `localStorage`. This
 * removes them, and shows them again from the log.
 */
@Injectable()
export class WonBoards {
  private readonly game = inject(GameService);
  private readonly session = inject(HanoiSession);
  private readonly destroyRef = inject(DestroyRef);
  private readonly games = injectSavedGames();
  private readonly log = inject(Log);
  /** A page that is not served over HTTPS has no locks, and removes nothing. */
  private readonly locks = (navigator as Partial<Navigator>).locks;

  /** Call this before the game of `side` loads. */
  async open(side: string): Promise<void> {
    let isUntouched = true;
    // Only a board that came from a save has an `origin`.
    this.game.events$.subscribe(
      (event) => (isUntouched &&= event.type === 'reset' && !event.origin),
    );
    // The lock tells other windows that this board is on screen.
    const left = new Promise<void>((resolve) => this.destroyRef.onDestroy(resolve));
    void this.locks?.request(lockOf(side), { mode: 'shared' }, () => left);

    await this.session.loaded;
    const win = await this.lastWinOf(side);
    if (this.destroyRef.destroyed) return;
    if (isUntouched && win && hasMoves(win)) this.game.restore(unpackGame(win));

    for (const other of this.games.sides()) {
      if (![dailySide(''), CHALLENGE_SIDE].some((prefix) => other.startsWith(prefix))) continue;
      await this.locks?.request(
        lockOf(other),
        { ifAvailable: true },
        (lock) => lock && this.removeIfSpare(other),
      );
    }
  }

  /** Removes a board that was never started, or whose win IndexedDB has stored. */
  private async removeIfSpare(side: string): Promise<void> {
    const win = await this.lastWinOf(side);
    const board = this.games.read(side);
    const isLogged = board?.phase === 'won' && !!win && hasMoves(win) && win.time === board.time;
    if (isLogged || board?.phase === 'ready') this.games.remove(side, 'game');
  }

  private async lastWinOf(side: string): Promise<Win | undefined> {
    return (await this.log.read((database) => database.getAllFromIndex('games', 'side', side)))?.at(
      -1,
    );
  }
}

function lockOf(side: string): string {
  return `hanoi:${side}`;
}
