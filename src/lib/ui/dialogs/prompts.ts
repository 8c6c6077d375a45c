import { ApplicationRef, DestroyRef, inject, Injectable } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { filter, map, switchMap, takeUntil, timer, type Observable } from 'rxjs';
import { HANOI_CONFIG } from '../../game/config';
import type { GameWin } from '../../game/game-events';
import { GameService } from '../../game/game-service';
import { HanoiPreferences } from '../../preferences/preferences';
import { HanoiDialogs } from './dialogs';
import { nextEvent } from './next-event';

/** Long enough to see the last disk land. */
const RESULTS_DELAY_MS = 350;

/** Opens the dialogs that nobody asks for: the introduction and the results. */
@Injectable()
export class Prompts {
  private readonly game = inject(GameService);
  private readonly dialogs = inject(HanoiDialogs);
  private readonly preferences = inject(HanoiPreferences);
  private readonly config = inject(HANOI_CONFIG);
  private readonly app = inject(ApplicationRef);
  private readonly destroyRef = inject(DestroyRef);
  private hasGreeted = false;

  constructor() {
    const afterDelay = (win: GameWin): Observable<GameWin> =>
      timer(RESULTS_DELAY_MS).pipe(
        map(() => win),
        takeUntil(nextEvent(this.game, 'reset', 'restored', 'closed')),
      );
    this.game.wins$
      .pipe(
        filter(() => this.config.results),
        switchMap(afterDelay),
        takeUntilDestroyed(),
      )
      .subscribe((win) => void this.showResults(win));
  }

  /** Opens the introduction if this is a first visit and play has not begun. */
  async greet(): Promise<void> {
    if (!this.config.intro || this.hasGreeted) return;
    this.hasGreeted = true;
    // A click on Start from before hydration is replayed once the app is stable.
    await this.app.whenStable();
    if (this.destroyRef.destroyed || this.preferences.introSeen) return;
    if (this.game.phase() !== 'ready' || this.dialogs.isBusy) return;
    await this.until(nextEvent(this.game, 'started', 'restored'), this.dialogs.showIntro());
    if (this.game.phase() === 'ready' && !this.dialogs.isBusy) this.dialogs.focusWanted$.next();
  }

  private async showResults(win: GameWin): Promise<void> {
    if (this.dialogs.isBusy) return;
    const closed = this.dialogs.open(async () => (await import('./results-dialog')).ResultsDialog, {
      data: win,
      // No button has the focus and the backdrop is deaf, so a stray key or tap does nothing.
      autoFocus: 'dialog',
      disableClose: true,
    });
    await this.until(nextEvent(this.game, 'reset', 'restored', 'closed'), closed);
  }

  /** Waits for a dialog to close, and closes it if the game moves on first. */
  private async until(outdated$: Observable<unknown>, closed: Promise<unknown>): Promise<void> {
    const subscription = outdated$.subscribe(() => this.dialogs.dismiss());
    await closed.finally(() => subscription.unsubscribe());
  }
}
