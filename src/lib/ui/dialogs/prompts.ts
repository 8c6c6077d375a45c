import { DestroyRef, inject, Injectable, type Type } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { delayWhen, filter, map, switchMap, take, takeUntil, timer, type Observable } from 'rxjs';
import { HanoiPreferences } from '../../storage/preferences';
import { AFTER_FRAME } from '../../game/after-frame';
import { HANOI_CONFIG } from '../../game/config';
import { isReplacement, type GameWin } from '../../game/game-events';
import { GameService } from '../../game/game-service';
import { RESULTS, RESULTS_EXTRA } from '../../session/tokens';
import { HanoiSession } from '../../session/session';
import { GameView } from '../view/game-view';
import { MainButtonFocus } from '../view/main-button-focus';
import { HanoiDialogs } from './dialogs';
import type { HanoiDialogConfig } from './show-dialog';

/** Long enough to see the last disk land. */
const RESULTS_DELAY_MS = 350;

/** Opens the two dialogs that appear by themselves: the introduction and the results. */
@Injectable()
export class Prompts {
  private readonly game = inject(GameService);
  private readonly session = inject(HanoiSession);
  private readonly dialogs = inject(HanoiDialogs);
  private readonly view = inject(GameView);
  private readonly focus = inject(MainButtonFocus);
  private readonly preferences = inject(HanoiPreferences);
  private readonly config = inject(HANOI_CONFIG);
  private readonly loadResults = inject(RESULTS, { self: true, optional: true });
  private readonly extra = inject(RESULTS_EXTRA, { self: true, optional: true });
  private readonly destroyRef = inject(DestroyRef);
  private readonly replaced$ = this.game.events$.pipe(filter(isReplacement));
  private hasCheckedIntro = false;

  constructor() {
    const afterFrame = inject(AFTER_FRAME);
    const afterDelay = (win: GameWin): Observable<GameWin> =>
      timer(RESULTS_DELAY_MS).pipe(
        map(() => win),
        takeUntil(this.replaced$),
      );
    this.game.wins$
      .pipe(
        filter(() => this.config.results),
        switchMap(afterDelay),
        takeUntilDestroyed(),
      )
      .subscribe((win) => void this.showResults(win));
    // Download the results' code after the first move, so that a win does not wait for it.
    this.game.moves$
      .pipe(
        filter(() => this.config.results),
        take(1),
        delayWhen(() => afterFrame),
        takeUntilDestroyed(),
      )
      .subscribe(() => this.dialogs.prefetch(() => this.loadResultsCode()));
  }

  /** Opens the introduction if this is a first visit and play has not begun. */
  async showIntroIfNew(): Promise<void> {
    if (!this.config.intro || this.hasCheckedIntro) return;
    this.hasCheckedIntro = true;
    await this.session.loaded;
    if (this.destroyRef.destroyed || this.preferences.introSeen || !this.canOpenIn('ready')) return;
    // The player may press Start while the dialog's code is loading.
    const begun$ = this.game.events$.pipe(filter(() => this.game.phase() !== 'ready'));
    await this.dismissOn(begun$, this.dialogs.showIntro());
    if (this.canOpenIn('ready')) this.focus.request();
  }

  private async showResults(win: GameWin): Promise<void> {
    if (!this.canOpenIn('won')) return;
    const closed = this.dialogs.show(
      () => this.resultsOf(win),
      () => void this.showResults(win),
    );
    await this.dismissOn(this.replaced$, closed);
  }

  private async resultsOf(win: GameWin): Promise<[Type<unknown>, HanoiDialogConfig]> {
    const [dialog, extra] = await this.loadResultsCode();
    // Focus no button and ignore backdrop clicks, so that a stray key or tap does not close the
    // results.
    const config = { autoFocus: 'dialog', disableClose: true, besideBoard: true };
    if (this.loadResults) return [dialog, { ...config, data: win }];
    const data = { ...win, extra, replacesButtons: this.extra?.replacesButtons };
    return [dialog, { ...config, data, ariaDescribedBy: 'hanoi-results-summary' }];
  }

  private async loadResultsCode(): Promise<[dialog: Type<unknown>, extra?: Type<unknown>]> {
    if (this.loadResults) return [await this.loadResults()];
    const [code, extra] = await Promise.all([import('./results-dialog'), this.extra?.load()]);
    return [code.ResultsDialog, extra];
  }

  private canOpenIn(phase: 'ready' | 'won'): boolean {
    this.view.checkVisibility();
    return this.game.phase() === phase && !this.dialogs.isBusy && !this.view.isHidden;
  }

  /** Waits for a dialog to close, and closes it early if `outdated$` emits. */
  private async dismissOn(outdated$: Observable<unknown>, closed: Promise<unknown>): Promise<void> {
    const subscription = outdated$.subscribe(() => this.dialogs.dismiss());
    await closed.finally(() => subscription.unsubscribe());
  }
}
