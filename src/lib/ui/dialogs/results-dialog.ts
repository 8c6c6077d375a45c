import { CdkPortalOutlet, ComponentPortal } from '@angular/cdk/portal';
import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { MatButton, MatIconButton } from '@angular/material/button';
import { MAT_DIALOG_DATA, MatDialogModule } from '@angular/material/dialog';
import { HANOI_CONFIG } from '../../game/config';
import type { GameWin } from '../../game/game-events';
import { formatTime } from '../intl/format-time';
import {
  GameService,
  HanoiDialogs,
  HanoiIcon,
  HanoiRecords,
  HanoiStars,
  MAX_DISKS,
  injectHanoiIntl,
  starsFor,
} from '../../public-api';
import { Prompts, RESULTS_SUMMARY_ID } from './prompts';

@Component({
  selector: 'hanoi-results-dialog',
  imports: [CdkPortalOutlet, HanoiIcon, HanoiStars, MatButton, MatDialogModule, MatIconButton],
  templateUrl: './results-dialog.html',
  styleUrls: ['./dialog.scss', './results-dialog.scss'],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ResultsDialog {
  protected readonly game = inject(GameService);
  protected readonly dialogs = inject(HanoiDialogs);
  protected readonly hasReview = inject(HANOI_CONFIG).review !== null;
  protected readonly intl = injectHanoiIntl();
  protected readonly win = inject<GameWin>(MAT_DIALOG_DATA);
  protected readonly time = formatTime(this.win.time);
  protected readonly record = inject(HanoiRecords).previous();
  protected readonly stars = starsFor(this.win);
  private readonly extraType = inject(Prompts).resultsExtra;
  protected readonly extra = this.extraType && new ComponentPortal(this.extraType);
  protected readonly summaryId = RESULTS_SUMMARY_ID;
  protected readonly nextLevel = this.findNextLevel();

  private findNextLevel(): Parameters<GameService['newGame']>[0] | undefined {
    const disks = this.game.disks() + 1;
    if (this.game.isClassic()) return disks <= MAX_DISKS ? { disks } : undefined;
    const puzzle = this.game.rulebook.nextLevel?.(this.win.puzzle);
    return puzzle && { puzzle };
  }
}
