import { DestroyRef, inject, Injectable } from '@angular/core';
import { GameService, HanoiSession } from 'ngx-hanoi';
import { hasMoves, unpackGame, type FinishedGame } from '../profile/log/entries';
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

  /** Shows the last win of `side` in place of an unstarted board, and removes the other boards. */
  async open(side: string): Promise<void> {
    // The lock tells other windows that this board is on screen.
    const left = new Promise<void>((resolve) => this.destroyRef.onDestroy(resolve));
    void this.locks?.request(lockOf(side), { mode: 'shared' }, () => left);

    await this.session.loaded;
    const others = this.games.sides().filter(isDayOrChallenge);
    const [win, ...wins] = await Promise.all([side, ...others].map((one) => this.lastWinOf(one)));
    // An unstarted board that another window shows is about to be played there.
    const showsWin = win && (await this.windowsOn(side)) < 2;
    if (this.destroyRef.destroyed) return;
    if (showsWin && this.game.phase() === 'ready') this.game.restore(unpackGame(win));

    for (const [index, other] of others.entries()) {
      await this.locks?.request(lockOf(other), { ifAvailable: true }, (lock) => {
        // After this page is left, the next one may have loaded a board and not yet have its lock.
        if (lock && !this.destroyRef.destroyed) this.removeIfSpare(other, wins[index]);
      });
    }
  }

  /** Removes a board that was never started, or whose win IndexedDB has stored. */
  private removeIfSpare(side: string, win: FinishedGame | undefined): void {
    const board = this.games.read(side);
    const isLogged = board?.phase === 'won' && board.time === win?.time;
    if (isLogged || board?.phase === 'ready') this.games.remove(side, 'game');
  }

  private async windowsOn(side: string): Promise<number> {
    const { held = [], pending = [] } = (await this.locks?.query()) ?? {};
    return [...held, ...pending].filter(({ name }) => name === lockOf(side)).length;
  }

  private async lastWinOf(side: string): Promise<FinishedGame | undefined> {
    const wins = await this.log.read((database) => database.getAllFromIndex('games', 'side', side));
    return wins?.findLast(hasMoves);
  }
}

function isDayOrChallenge(side: string): boolean {
  return side.startsWith(dailySide('')) || side.startsWith(CHALLENGE_SIDE);
}

function lockOf(side: string): string {
  return `hanoi:${side}`;
}
