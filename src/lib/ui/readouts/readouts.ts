import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { GameService } from '../../game/game-service';
import { HanoiRecords } from '../../capabilities/records/records';
import { formatTime } from '../intl/format-time';
import { injectHanoiIntl } from '../intl/hanoi-intl';
import { HanoiTheme } from '../theme/theme';

/** The play time, the best record, and the moves made against the minimum. */
@Component({
  selector: 'hanoi-readouts',
  templateUrl: './readouts.html',
  styleUrl: './readouts.scss',
  hostDirectives: [HanoiTheme],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HanoiReadouts {
  protected readonly game = inject(GameService);
  protected readonly records = inject(HanoiRecords);
  protected readonly intl = injectHanoiIntl();
  protected readonly formatTime = formatTime;
}
