import { inject, Injectable } from '@angular/core';
import { Router } from '@angular/router';
import type { GameWin } from 'ngx-hanoi';
import { Notices } from '../../shared/notices';
import { newKey, packGame, type ModeName, type Win } from './entries';
import { Log } from './log';

/** Adds wins to the log, and tells the player if IndexedDB cannot store them. */
@Injectable({ providedIn: 'root' })
export class Wins {
  private readonly log = inject(Log);
  private readonly notices = inject(Notices);
  private readonly router = inject(Router);
  private hasAskedToPersist = false;
  private hasWarned = false;
  private lastAt = 0;

  add(mode: ModeName, win: GameWin, fields: Partial<Win> = {}): Win {
    const { moveCount, minimumMoves } = win;
    // Wins stay in their order even if the system's clock is put back.
    const at = (this.lastAt = Math.max(Date.now(), this.lastAt + 1));
    const entry = { ...newKey(), at, mode, moveCount, minimumMoves, ...packGame(win), ...fields };
    void this.log.add(entry).then((isStored) => isStored || this.warn());
    this.askToPersist();
    return entry;
  }

  /** Warns once a visit. The Progress page shows the warning for as long as it applies. */
  private warn(): void {
    if (this.hasWarned) return;
    this.hasWarned = true;
    this.notices.show({ kind: 'history', act: () => void this.router.navigate(['/progress']) });
  }

  /**
   * Asks the browser not to evict the data. Firefox shows a prompt, so this waits for the first
   * win.
   */
  private askToPersist(): void {
    if (this.hasAskedToPersist) return;
    this.hasAskedToPersist = true;
    // A page that is not served over HTTPS has no storage manager.
    void (navigator as Partial<Navigator>).storage?.persist().catch(() => false);
  }
}
