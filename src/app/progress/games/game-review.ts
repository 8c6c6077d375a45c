import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  inject,
  Injector,
} from '@angular/core';
import { MAT_DIALOG_DATA } from '@angular/material/dialog';
import { Router } from '@angular/router';
import type { GameService, GameSnapshot } from 'ngx-hanoi';
import { HanoiReviewDialog } from 'ngx-hanoi/analysis';
import { withVariants } from 'ngx-hanoi/variants';
import { ActiveMode, MODE_LINKS } from '../../player/mode';
import { ShareButtons } from '../../player/sharing/share-buttons';
import type { FinishedGame } from '../../player/history/packed-game';
import { PROGRESS_TEXTS } from '../progress-texts';

export type ReviewedGame = GameSnapshot & Pick<FinishedGame, 'at'>;

/** The review of a game in the history. A retry is played in Puzzles, which takes any puzzle. */
@Component({
  selector: 'app-game-review',
  imports: [HanoiReviewDialog, ShareButtons],
  providers: withVariants().providers,
  template: `
    <hanoi-review-dialog [caption]="texts().games.caption(game.at)" [retryIn]="openPuzzles">
      <app-share-buttons />
    </hanoi-review-dialog>
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class GameReview {
  private readonly router = inject(Router);
  private readonly injector = inject(Injector);
  private readonly mode = inject(ActiveMode).current;

  protected readonly game = inject<ReviewedGame>(MAT_DIALOG_DATA);
  protected readonly texts = inject(PROGRESS_TEXTS);
  protected readonly openPuzzles = async (): Promise<GameService | undefined> => {
    await this.router.navigate([MODE_LINKS.puzzles]);
    // The page inside the frame is only made as the frame is drawn.
    await new Promise<void>((drawn) => afterNextRender(() => drawn(), { injector: this.injector }));
    const { name, session, game } = this.mode();
    await session.loaded;
    return name === 'puzzles' ? game : undefined;
  };
}
