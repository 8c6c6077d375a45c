import { inject, Injectable } from '@angular/core';
import { Log } from '../profile/log/log';
import { injectSavedGames } from '../profile/saved-games';

/**
 * Removes the saves of won games from `localStorage`. Each day and each challenge has its own save,
 * so they would pile up.
 */
@Injectable({ providedIn: 'root' })
export class FinishedBoards {
  private readonly games = injectSavedGames();
  private readonly log = inject(Log);

  /**
   * Removes the won and unstarted side games whose name begins with `prefix`. Does nothing unless
   * IndexedDB has stored every win.
   */
  async remove(prefix: string, except: readonly string[]): Promise<void> {
    if (!(await this.log.flush()) || this.log.isFailing()) return;
    for (const side of this.games.sides()) {
      if (!side.startsWith(prefix) || except.includes(side)) continue;
      const phase = this.games.read(side)?.phase;
      if (phase === 'won' || phase === 'ready') this.games.remove(side, 'game');
    }
  }
}
