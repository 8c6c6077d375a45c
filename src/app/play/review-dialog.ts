import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { MAT_DIALOG_DATA } from '@angular/material/dialog';
import type { GameSnapshot } from 'ngx-hanoi';
import { HanoiReviewDialog } from 'ngx-hanoi/analysis';
import { withVariants } from 'ngx-hanoi/variants';
import { ShareButtons } from './sharing/share-buttons';

/** A game to review. Without a caption, the review treats it as someone else's. */
export type ReviewedGame = GameSnapshot & { readonly caption?: string };

@Component({
  selector: 'app-review-dialog',
  imports: [HanoiReviewDialog, ShareButtons],
  // Provide the variants here, because a past game may use rules that the current session lacks.
  providers: withVariants().providers,
  template:
    '<hanoi-review-dialog [caption]="game?.caption"><app-share-buttons /></hanoi-review-dialog>',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ReviewDialog {
  protected readonly game = inject<ReviewedGame | null>(MAT_DIALOG_DATA);
}
