import type { ComponentType } from '@angular/cdk/portal';
import { DestroyRef, inject, Injectable, Injector } from '@angular/core';
import type { MatDialogConfig } from '@angular/material/dialog';
import { Subject, type Subscription } from 'rxjs';
import { HanoiSolver } from '../../auto-solve/solver';
import { HANOI_CONFIG } from '../../game/config';
import type { GameEvent, GameSnapshot } from '../../game/game-events';
import { GameService } from '../../game/game-service';
import { HanoiPreferences } from '../../preferences/preferences';
import { nextEvent } from './next-event';

/** Opens dialogs over a game. They load on demand, can inject the game and hold its clock. */
@Injectable()
export class HanoiDialogs {
  private readonly game = inject(GameService);
  private readonly solver = inject(HanoiSolver);
  private readonly preferences = inject(HanoiPreferences);
  private readonly loadReview = inject(HANOI_CONFIG).review;
  private readonly injector = inject(Injector);
  private readonly destroyRef = inject(DestroyRef);
  /** Closes the open dialog, or forestalls the one that is loading. */
  private current: AbortController | undefined;

  /** @internal Asks the game's view to take the focus, when what had it is no place to go on from. */
  readonly focusWanted$ = new Subject<void>();

  constructor() {
    this.destroyRef.onDestroy(() => this.dismiss());
  }

  /** @internal Whether a dialog is open or loading. */
  get isBusy(): boolean {
    return this.current !== undefined;
  }

  /** Opens a Material dialog in place of any other of this game's, and gives its result. */
  async open<Result>(
    load: () => Promise<ComponentType<unknown>>,
    config: MatDialogConfig = {},
  ): Promise<Result | undefined> {
    this.dismiss();
    const request = (this.current = new AbortController());
    const restart = this.watchFor('reset', 'restored', 'closed');
    try {
      const [component, { showDialog }] = await Promise.all([load(), import('./show-dialog')]);
      if (request.signal.aborted) return undefined;
      const inGame = { ...config, injector: this.injector };
      return await showDialog<Result>(component, inGame, request.signal, this.hold());
    } finally {
      if (this.current === request) this.current = undefined;
      if (restart.closed && !this.isBusy) this.focusWanted$.next();
      restart.unsubscribe();
    }
  }

  /** Explains the goal, the rules and the ways to move. */
  async showIntro(): Promise<void> {
    await this.open(async () => {
      const { IntroDialog } = await import('./intro-dialog');
      this.preferences.markIntroSeen();
      return IntroDialog;
    });
  }

  /** Opens the dialog that the `review` option loads, on the game in play or on another. */
  async showReview(game?: GameSnapshot): Promise<void> {
    if (this.loadReview) await this.open(this.loadReview, { data: game });
  }

  /** Asks before it closes the game and erases all that was saved. */
  async confirmClose(): Promise<void> {
    if (this.game.phase() === 'closed') return;
    const load = async (): Promise<ComponentType<unknown>> =>
      (await import('./close-dialog')).CloseDialog;
    await this.open(load, { role: 'alertdialog', disableClose: true });
  }

  /** @internal */
  dismiss(): void {
    this.current?.abort();
  }

  /** Pauses a running game. The result continues it, unless something else has changed it since. */
  private hold(): () => void {
    if (this.game.phase() !== 'running') return () => undefined;
    const wasSolving = this.solver.autoSolving();
    this.game.pause();
    const change = this.watchFor('reset', 'restored', 'closed', 'continued');
    return () => {
      if (change.closed || this.destroyRef.destroyed) return;
      change.unsubscribe();
      if (wasSolving) this.solver.start();
      else this.game.start();
    };
  }

  /** A subscription that closes at the first such event. */
  private watchFor(...types: GameEvent['type'][]): Subscription {
    return nextEvent(this.game, ...types).subscribe();
  }
}
