import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  inject,
  signal,
  viewChild,
} from '@angular/core';
import { MatButton, MatIconButton } from '@angular/material/button';
import { MAT_DIALOG_DATA, MatDialogModule, MatDialogRef } from '@angular/material/dialog';
import { GameService, ɵinjectIntl, type GameSnapshot } from 'ngx-hanoi';
import { injectTexts } from '../texts';
import { HanoiReview } from './review';

/** The review of the game in play, or of a `GameSnapshot` given as the dialog's data. */
@Component({
  selector: 'hanoi-review-dialog',
  imports: [HanoiReview, MatButton, MatDialogModule, MatIconButton],
  templateUrl: './review-dialog.html',
  styleUrl: './review-dialog.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HanoiReviewDialog {
  private readonly game = inject(GameService);
  private readonly dialog = inject(MatDialogRef);
  private readonly given = inject<GameSnapshot | null>(MAT_DIALOG_DATA);
  private readonly review = viewChild('review', { read: ElementRef<HTMLElement> });

  protected readonly intl = ɵinjectIntl();
  protected readonly texts = injectTexts();
  protected readonly snapshot = this.given ?? {
    ...this.game.snapshot(),
    moves: [...this.game.history()],
  };
  protected readonly needsConsent = signal(
    !this.given && this.game.phase() !== 'won' && !this.game.assisted(),
  );

  constructor() {
    if (!this.needsConsent()) this.widen();
    afterRenderEffect(() => this.review()?.nativeElement.querySelector('input')?.focus());
  }

  protected consent(): void {
    this.game.markAssisted();
    this.needsConsent.set(false);
    this.widen();
  }

  protected retry(step: number): void {
    const moves = this.snapshot.moves.slice(0, step);
    this.game.restore({ ...this.snapshot, moves, time: moves.at(-1)?.time ?? 0, assisted: true });
    this.game.start();
    this.dialog.close();
  }

  private widen(): void {
    this.dialog.updateSize('74rem');
  }
}
