import { inject, Injectable } from '@angular/core';
import { Log } from '../profile/log/log';
import { injectSavedGames } from '../profile/saved-games';

/**
 * Removes won boards from `localStorage`. Each day and challenge has its own save, so they would
 * pile up.
 */
@Injectable({ providedIn: 'root' })
export class FinishedBoards {
  private readonly games = injectSavedGames();
  private readonly log = inject(Log);

  /** Removes the won and unstarted games whose side begins with `prefix`, once the log has every win. */
  async remove(prefix: string, except: readonly string[]): Promise<void> {
    if (!(await this.log.flush()) || this.log.isFailing()) return;
    for (const side of this.games.sides()) {
      if (!side.startsWith(prefix) || except.includes(side)) continue;
      const phase = this.games.read(side)?.phase;
      if (phase === 'won' || phase === 'ready') this.games.remove(side, 'game');
    }
  }
}
