import { Clipboard } from '@angular/cdk/clipboard';
import { DOCUMENT, inject, Injectable } from '@angular/core';
import { MatSnackBar } from '@angular/material/snack-bar';
import { GameService, HanoiDialogs } from 'ngx-hanoi';
import { showMessage } from '../../shared/message';
import { exportGame } from './export-game';
import { formatLink, MAX_LINK_MOVES } from './links';
import { SHARING_TEXTS } from './sharing-texts';

/** Hands the puzzle or the game to the player, as a link or a file. */
@Injectable({ providedIn: 'root' })
export class Sharing {
  private readonly game = inject(GameService);
  private readonly dialogs = inject(HanoiDialogs);
  private readonly clipboard = inject(Clipboard);
  private readonly snackBar = inject(MatSnackBar);
  private readonly document = inject(DOCUMENT);
  private readonly texts = inject(SHARING_TEXTS);

  copyPuzzleLink(): void {
    this.copy(formatLink({ puzzle: this.game.puzzle() }), this.texts().puzzleCopied);
  }

  copyGameLink(): void {
    if (this.game.moveCount() > MAX_LINK_MOVES) {
      void showMessage(this.dialogs, this.texts().tooLong(MAX_LINK_MOVES));
    } else {
      this.copy(formatLink(this.game.snapshot()), this.texts().gameCopied);
    }
  }

  async download(format: 'csv' | 'json'): Promise<void> {
    const ask = (): Promise<unknown> =>
      this.dialogs.open(async () => (await import('./export-dialog')).ExportDialog);
    if (this.game.needsConsentToHelp() && !(await ask())) return;
    const type = format === 'csv' ? 'text/csv' : 'application/json';
    const link = this.document.createElement('a');
    link.href = URL.createObjectURL(new Blob([exportGame(this.game.snapshot(), format)], { type }));
    link.download = `hanoi-${new Date().toISOString().slice(0, 19).replace(/[T:]/g, '-')}.${format}`;
    link.click();
    // Safari reads the blob only after the click has returned.
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  }

  private copy(query: string, confirmation: string): void {
    const text = new URL(query, this.document.baseURI).href;
    if (this.clipboard.copy(text)) this.snackBar.open(confirmation, undefined, { duration: 4000 });
    else void showMessage(this.dialogs, { ...this.texts().copyByHand, text });
  }
}
