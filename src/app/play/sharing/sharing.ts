import { Clipboard } from '@angular/cdk/clipboard';
import { inject, Injectable } from '@angular/core';
import { MatSnackBar } from '@angular/material/snack-bar';
import { HanoiDialogs, type GameSnapshot } from 'ngx-hanoi';
import type { Puzzle } from 'ngx-hanoi/core';
import { download } from '../../shared/download';
import { showMessage } from '../../shared/message';
import { exportGame } from './export-game';
import { injectAddressOf } from '../../shared/links/address';
import { formatLink, MAX_LINK_MOVES } from '../../shared/links/links';
import { SHARING_TEXTS } from './sharing-texts';

/** Shares or downloads a puzzle or a game. Provide it in a component that can inject the game. */
@Injectable()
export class Sharing {
  private readonly dialogs = inject(HanoiDialogs);
  private readonly clipboard = inject(Clipboard);
  private readonly snackBar = inject(MatSnackBar);
  private readonly addressOf = injectAddressOf();
  private readonly texts = inject(SHARING_TEXTS);

  copyPuzzleLink(puzzle: Puzzle): void {
    this.copy(this.addressOf('puzzles', formatLink({ puzzle })), this.texts().puzzleCopied);
  }

  copyPageLink(page: string, query?: string): void {
    this.copy(this.addressOf(page, query), this.texts().pageCopied);
  }

  showEmbedCode(): void {
    void this.dialogs.open(async () => (await import('./embed-dialog')).EmbedDialog, {
      width: '34rem',
      ariaDescribedBy: 'embed-status',
    });
  }

  copyGameLink(game: GameSnapshot): void {
    if (game.moves.length > MAX_LINK_MOVES) {
      void showMessage(this.dialogs, this.texts().tooLong(MAX_LINK_MOVES));
    } else {
      this.copy(this.addressOf('puzzles', formatLink(game)), this.texts().gameCopied);
    }
  }

  /** Opens the system's share sheet or, where there is none, copies the text. */
  async share(text: string): Promise<void> {
    try {
      await navigator.share({ text });
    } catch (error) {
      if ((error as Error).name !== 'AbortError') this.copy(text);
    }
  }

  download(game: GameSnapshot, format: 'csv' | 'json'): void {
    const name = `hanoi-${new Date().toISOString().slice(0, 19).replace(/[T:]/g, '-')}.${format}`;
    const type = format === 'csv' ? 'text/csv' : 'application/json';
    download(new File([exportGame(game, format)], name, { type }));
  }

  copy(text: string, confirmation = this.texts().copied): void {
    const config = { duration: 4000, verticalPosition: 'top' } as const;
    if (this.clipboard.copy(text)) this.snackBar.open(confirmation, undefined, config);
    else void showMessage(this.dialogs, { ...this.texts().copyByHand, text });
  }
}
