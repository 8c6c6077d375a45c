import type { ComponentType } from '@angular/cdk/portal';
import { inject, Injectable, type Type } from '@angular/core';
import { HanoiPreferences } from '../../capabilities/preferences/preferences';
import { HANOI_CONFIG } from '../../game/config';
import type { GameSnapshot } from '../../game/game-events';
import { GameService } from '../../game/game-service';
import { CLOSE_EXTRA } from '../../session/features';
import { DialogOpener, type HanoiDialogConfig } from './dialog-opener';

/** A game's dialogs. They load on demand, can inject the game and hold its clock. */
@Injectable()
export class HanoiDialogs {
  private readonly game = inject(GameService);
  private readonly preferences = inject(HanoiPreferences);
  private readonly opener = inject(DialogOpener);
  private readonly loadReview = inject(HANOI_CONFIG).review;
  private readonly loadCloseExtra = inject(CLOSE_EXTRA, { self: true, optional: true });

  /** @internal What `withCloseExtra` has loaded. */
  closeExtra: Type<unknown> | undefined;

  /** Opens a Material dialog in place of any other of this game's, and gives its result. */
  open<Result>(
    load: () => Promise<ComponentType<unknown>>,
    config: HanoiDialogConfig = {},
  ): Promise<Result | undefined> {
    return this.opener.open(load, config);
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
    const isAllowed = !!game || this.game.help.hints || this.game.phase() === 'won';
    if (this.loadReview && isAllowed) await this.open(this.loadReview, { data: game });
  }

  /** Asks before it closes the game and erases all that was saved. */
  async confirmClose(): Promise<void> {
    if (this.game.phase() === 'closed') return;
    const load = async (): Promise<ComponentType<unknown>> => {
      const [code, extra] = await Promise.all([import('./close-dialog'), this.loadCloseExtra?.()]);
      this.closeExtra = extra;
      return code.CloseDialog;
    };
    await this.open(load, { role: 'alertdialog', disableClose: true });
  }
}
