import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { GameService } from '../../game/game-service';
import { HanoiPreferences } from '../../storage/preferences';
import { HanoiRecords } from '../../storage/records';
import { formatTime } from '../intl/format-time';
import { injectHanoiIntl } from '../intl/inject-intl';
import { HanoiTheme } from '../theme/theme';

/** Shows the play time, the best record, and the move count beside the minimum. */
@Component({
  selector: 'hanoi-readouts',
  templateUrl: './readouts.html',
  styleUrl: './readouts.scss',
  hostDirectives: [HanoiTheme],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HanoiReadouts {
  private readonly preferences = inject(HanoiPreferences);

  protected readonly game = inject(GameService);
  protected readonly records = inject(HanoiRecords);
  protected readonly intl = injectHanoiIntl();
  protected readonly formatTime = formatTime;
  protected readonly isClockShown = computed(
    () => !this.preferences.hideClock() || this.game.phase() === 'won',
  );
}
