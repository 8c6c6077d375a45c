import { Clipboard } from '@angular/cdk/clipboard';
import { computed, DOCUMENT, inject, Injectable } from '@angular/core';
import { MatSnackBar } from '@angular/material/snack-bar';
import { GameService, HanoiDialogs } from 'ngx-hanoi';
import { showMessage } from '../puzzles/message-dialog';
import { exportGame } from './export-game';
import { formatLink, MAX_LINK_MOVES } from './links';

/** Hands the puzzle or the game to the player, as a link or a file. */
@Injectable({ providedIn: 'root' })
export class Sharing {
  private readonly game = inject(GameService);
  private readonly dialogs = inject(HanoiDialogs);
  private readonly clipboard = inject(Clipboard);
  private readonly snackBar = inject(MatSnackBar);
  private readonly document = inject(DOCUMENT);

  private readonly isOver = computed(() => this.game.phase() === 'won');

  copyPuzzleLink(): void {
    this.copy(formatLink({ puzzle: this.game.puzzle() }), 'A link to this puzzle is copied.');
  }

  copyGameLink(): void {
    if (this.game.moveCount() > MAX_LINK_MOVES) {
      const text = 'A link holds up to 2,000 moves. You can export this game as a file instead.';
      void showMessage(this.dialogs, { title: 'Too long for a link', text, dismiss: 'OK' });
    } else {
      this.copy(formatLink(this.game.snapshot()), 'A link to the review of this game is copied.');
    }
  }

  /** The file has each move's cost, so it helps an unfinished game just as its review would. */
  async download(format: 'csv' | 'json'): Promise<void> {
    if (!this.isOver() && !this.game.assisted()) {
      const text =
        'The file shows which moves were best. This game is not finished, so it will be marked as assisted.';
      const question = { title: 'Export this game?', text, dismiss: 'Cancel', confirm: 'Export' };
      if (!(await showMessage(this.dialogs, question))) return;
      this.game.markAssisted();
    }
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
    else void showMessage(this.dialogs, { title: 'Copy this link', text, dismiss: 'Done' });
  }
}
