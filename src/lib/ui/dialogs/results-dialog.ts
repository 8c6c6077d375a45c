import { NgComponentOutlet } from '@angular/common';
import { ChangeDetectionStrategy, Component, inject, type Type } from '@angular/core';
import { MatButton, MatIconButton } from '@angular/material/button';
import { MAT_DIALOG_DATA, MatDialogModule } from '@angular/material/dialog';
import { HANOI_CONFIG } from '../../game/config';
import type { GameWin } from '../../game/game-events';
import { formatTime } from '../intl/format-time';
import { GameService } from '../../game/game-service';
import { HanoiDialogs } from './dialogs';
import { HanoiIcon } from '../icon/icon';
import { HanoiRecords } from '../../storage/records';
import { HanoiStars } from '../stars/stars';
import { injectHanoiIntl } from '../intl/inject-intl';
import { starsFor } from '../../game/stars';

interface Results extends GameWin {
  /** The host's component from `withResultsExtra`, if any. */
  readonly extra?: Type<unknown>;
  readonly replacesButtons?: boolean;
}

@Component({
  selector: 'hanoi-results-dialog',
  imports: [HanoiIcon, HanoiStars, MatButton, MatDialogModule, MatIconButton, NgComponentOutlet],
  templateUrl: './results-dialog.html',
  styleUrls: ['./dialog.scss', './results-dialog.scss'],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ResultsDialog {
  protected readonly game = inject(GameService);
  protected readonly dialogs = inject(HanoiDialogs);
  protected readonly hasReview = inject(HANOI_CONFIG).review !== null;
  protected readonly intl = injectHanoiIntl();
  protected readonly win = inject<Results>(MAT_DIALOG_DATA);
  protected readonly time = formatTime(this.win.time);
  protected readonly record = inject(HanoiRecords).previous();
  protected readonly stars = starsFor(this.win);
}
