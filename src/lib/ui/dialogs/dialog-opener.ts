import type { ComponentType } from '@angular/cdk/portal';
import { DestroyRef, inject, Injectable, Injector, signal } from '@angular/core';
import type { MatDialogConfig } from '@angular/material/dialog';
import { filter, take } from 'rxjs';
import { ClockHolds } from '../../capabilities/clock/clock-holds';
import { isReplacement } from '../../game/game-events';
import { GameService } from '../../game/game-service';
import { LeadFocus } from '../view/lead-focus';
import { Loader } from '../view/loader';

export interface HanoiDialogConfig extends MatDialogConfig {
  /** Leaves the board in view: the dialog stands beside it, or is a sheet under it. */
  besideBoard?: boolean;
}

/** Loads and opens a game's dialogs, one at a time. */
@Injectable()
export class DialogOpener {
  private readonly game = inject(GameService);
  private readonly holds = inject(ClockHolds);
  private readonly focus = inject(LeadFocus);
  private readonly loader = inject(Loader);
  private readonly destroyRef = inject(DestroyRef);
  private readonly injector = inject(Injector);
  /** Closes the open dialog, or forestalls the one that is loading. */
  private current: AbortController | undefined;

  /** Stands for the dialog that is on the screen, if one is. */
  readonly shown = signal<object | undefined>(undefined);

  constructor() {
    this.destroyRef.onDestroy(() => this.dismiss());
    // What a dialog shows or asks is about the game that was on the board when it opened.
    this.game.events$.pipe(filter(isReplacement)).subscribe(({ origin }) => {
      if (origin === 'other-tab') this.dismiss();
    });
  }

  /** Whether a dialog is open or loading. */
  get isBusy(): boolean {
    return this.current !== undefined;
  }

  async open<Result>(
    load: () => Promise<ComponentType<unknown>>,
    config: HanoiDialogConfig = {},
    retry?: () => void,
  ): Promise<Result | undefined> {
    this.dismiss();
    const request = (this.current = new AbortController());
    const restart = this.game.events$.pipe(filter(isReplacement), take(1)).subscribe();
    try {
      const code = await this.loader.load(
        () => Promise.all([load(), import('./show-dialog')]),
        retry,
      );
      if (!code || request.signal.aborted) return undefined;
      const [component, { showDialog }] = code;
      this.shown.set(request);
      const inGame = { ...config, injector: this.injector };
      return await showDialog<Result>(
        component,
        inGame,
        request.signal,
        this.holds.hold('covered'),
      );
    } finally {
      if (this.current === request) this.current = undefined;
      if (this.shown() === request) this.shown.set(undefined);
      if (restart.closed && !this.isBusy && !this.destroyRef.destroyed) this.focus.request();
      restart.unsubscribe();
    }
  }

  dismiss(): void {
    this.current?.abort();
  }
}
