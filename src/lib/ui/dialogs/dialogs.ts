import { DestroyRef, inject, Injectable, Injector, signal, type Type } from '@angular/core';
import { filter, take } from 'rxjs';
import { HANOI_CONFIG } from '../../game/config';
import { isReplacement, type GameSnapshot } from '../../game/game-events';
import { GameService } from '../../game/game-service';
import { ClockHolds } from '../../session/clock-holds';
import { CLOSE_EXTRA, INTRO_EXTRA } from '../../session/tokens';
import { HanoiPreferences } from '../../storage/preferences';
import { SIDE_GAME } from '../../storage/side-game';
import { MainButtonFocus } from '../view/main-button-focus';
import { HanoiLoader } from '../view/loader';
import type { HanoiDialogConfig } from './show-dialog';

type LoadedDialog = [component: Type<unknown>, config: HanoiDialogConfig];

/**
 * Opens a game's dialogs, one at a time. A dialog loads on demand, can inject the game's services,
 * and stops the clock while it is open.
 */
@Injectable()
export class HanoiDialogs {
  private readonly game = inject(GameService);
  private readonly preferences = inject(HanoiPreferences);
  private readonly holds = inject(ClockHolds);
  private readonly focus = inject(MainButtonFocus);
  private readonly loader = inject(HanoiLoader);
  private readonly destroyRef = inject(DestroyRef);
  private readonly injector = inject(Injector);
  private readonly loadReview = inject(HANOI_CONFIG).review;
  private readonly loadIntroExtra = inject(INTRO_EXTRA, { self: true, optional: true });
  /** A side game inherits the main game's `withCloseExtra`, because its Close erases both games. */
  private readonly loadCloseExtra = inject(CLOSE_EXTRA, {
    self: !inject(SIDE_GAME),
    optional: true,
  });
  private readonly onScreen = signal<object | undefined>(undefined);
  /** Closes the open dialog, or cancels the one that is loading. */
  private current: AbortController | undefined;
  private staysOpen = false;

  /** @internal A token for the dialog that is open, or `undefined` if none is. */
  readonly shown = this.onScreen.asReadonly();

  constructor() {
    this.destroyRef.onDestroy(() => this.dismiss());
    // Close the dialog when another tab changes the game, because it describes the old one. Ignore
    // Auto-Solve's moves, which would close every dialog at once.
    this.game.events$.pipe(filter(isReplacement)).subscribe(({ origin }) => {
      const isAutoSolve = this.game.history().at(-1)?.input === 'auto';
      if (origin === 'other-tab' && !isAutoSolve && !this.staysOpen) this.dismiss();
    });
  }

  /** @internal Whether a dialog is open or loading. */
  get isBusy(): boolean {
    return this.current?.signal.aborted === false;
  }

  /**
   * Opens the component that `load` resolves to in a Material dialog, and closes this game's other
   * dialog, if any. Resolves to the dialog's result, or to `undefined` if the component fails to
   * load or another dialog replaces it.
   */
  open<Result>(
    load: () => Promise<Type<unknown>>,
    config: HanoiDialogConfig = {},
  ): Promise<Result | undefined> {
    return this.show<Result>(async () => [await load(), config]);
  }

  /** Opens the introduction, which explains the goal, the rules and the ways to move. */
  async showIntro(): Promise<void> {
    await this.show(async () => {
      const [code, extra] = await Promise.all([import('./intro-dialog'), this.loadIntroExtra?.()]);
      this.preferences.markIntroSeen();
      return [code.IntroDialog, { data: extra, staysOpen: true }];
    });
  }

  /**
   * Opens the review of the given game, or else of the current one. Does nothing without the
   * `review` option. If hints are off, the current game can be reviewed only once it is won.
   */
  async showReview(game?: GameSnapshot): Promise<void> {
    const isAllowed = !!game || this.game.help.hints || this.game.phase() === 'won';
    if (this.loadReview && isAllowed) await this.open(this.loadReview, { data: game });
  }

  /** Asks for confirmation, and then closes the game and erases its saves. */
  async confirmClose(): Promise<void> {
    if (this.game.phase() === 'closed') return;
    await this.show(async () => {
      const [code, extra] = await Promise.all([import('./close-dialog'), this.loadCloseExtra?.()]);
      return [code.CloseDialog, { data: extra, role: 'alertdialog', disableClose: true }];
    });
  }

  /** @internal Like `open`, but `load` also supplies the dialog's configuration. */
  async show<Result>(
    load: () => Promise<LoadedDialog>,
    retry?: () => void,
  ): Promise<Result | undefined> {
    this.dismiss();
    this.staysOpen = false;
    const request = (this.current = new AbortController());
    const firstReplacement = this.game.events$.pipe(filter(isReplacement), take(1)).subscribe();
    try {
      const code = await this.loader.load(
        () => Promise.all([load(), import('./show-dialog')]),
        retry,
      );
      if (!code || request.signal.aborted) return undefined;
      const [[component, config], { showDialog }] = code;
      this.staysOpen = !!config.staysOpen;
      this.onScreen.set(request);
      const inGame = { ...config, injector: this.injector };
      return await showDialog<Result>(
        component,
        inGame,
        request.signal,
        this.holds.hold('covered'),
      );
    } finally {
      if (this.current === request) this.current = undefined;
      if (this.onScreen() === request) this.onScreen.set(undefined);
      // If the game was replaced meanwhile, the control that opened the dialog may be gone.
      if (firstReplacement.closed && !this.isBusy && !this.destroyRef.destroyed)
        this.focus.request();
      firstReplacement.unsubscribe();
    }
  }

  /**
   * @internal Downloads a dialog's code early. A failure is reported only when the dialog is
   * opened.
   */
  prefetch(load: () => Promise<unknown>): void {
    Promise.all([load(), import('./show-dialog')]).catch(() => undefined);
  }

  /** @internal */
  dismiss(): void {
    this.current?.abort();
  }
}
