import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { MAT_DIALOG_DATA } from '@angular/material/dialog';
import { Router } from '@angular/router';
import type { GameService } from 'ngx-hanoi';
import { HanoiReviewDialog } from 'ngx-hanoi/analysis';
import { withVariants } from 'ngx-hanoi/variants';
import { MODE_LINKS, type PuzzlesHandover } from '../../play/mode';
import type { ReviewedGame } from '../../play/review-dialog';
import { ShareButtons } from '../../play/sharing/share-buttons';

/**
 * Reviews a game from the log. Retrying a move opens Puzzles, because that mode plays any puzzle.
 */
@Component({
  selector: 'app-game-review',
  imports: [HanoiReviewDialog, ShareButtons],
  providers: withVariants().providers,
  template: `
    <hanoi-review-dialog [caption]="game.caption" [retryIn]="openPuzzles">
      <app-share-buttons />
    </hanoi-review-dialog>
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class GameReview {
  private readonly router = inject(Router);

  protected readonly game = inject<ReviewedGame>(MAT_DIALOG_DATA);
  protected readonly openPuzzles = (): Promise<GameService | undefined> =>
    new Promise((resolve) => {
      const info: PuzzlesHandover = resolve;
      void this.router
        .navigate([MODE_LINKS.puzzles], { info })
        .then((isOpen) => isOpen || resolve(undefined));
    });
}
