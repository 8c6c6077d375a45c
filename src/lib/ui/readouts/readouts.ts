import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { GameService } from '../../game/game-service';
import { HanoiRecords } from '../../records/records';
import { formatTime } from '../intl/format-time';
import { injectIntl } from '../intl/hanoi-intl';
import { useTheme } from '../theme/theme';

/** The play time, the best record, and the moves made against the minimum. */
@Component({
  selector: 'hanoi-readouts',
  templateUrl: './readouts.html',
  styleUrl: './readouts.scss',
  host: { class: 'hanoi-theme' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HanoiReadouts {
  protected readonly game = inject(GameService);
  protected readonly records = inject(HanoiRecords);
  protected readonly intl = injectIntl();
  protected readonly formatTime = formatTime;

  constructor() {
    useTheme();
  }
}
