import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { HANOI_CONFIG } from '../../game/config';
import { GameService } from '../../game/game-service';
import { MIN_DISKS } from '../../game/limits';
import { HanoiDiskStepper } from '../disk-stepper/disk-stepper';
import { Presets } from './presets';
import { injectHanoiIntl } from '../intl/inject-intl';
import { HanoiTheme } from '../theme/theme';

/** Chooses the number of disks, by preset or with plus and minus. Locked from Start until Reset. */
@Component({
  selector: 'hanoi-difficulty',
  imports: [HanoiDiskStepper, Presets],
  templateUrl: './difficulty.html',
  styleUrl: './difficulty.scss',
  hostDirectives: [HanoiTheme],
  host: { '[class.locked]': 'isLocked()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HanoiDifficulty {
  protected readonly game = inject(GameService);
  protected readonly config = inject(HANOI_CONFIG);
  protected readonly minDisks = MIN_DISKS;
  protected readonly intl = injectHanoiIntl();
  protected readonly isLocked = computed(
    () => this.game.phase() !== 'ready' || this.game.keepsPuzzle(),
  );

  protected choose(disks: number): void {
    if (!this.isLocked()) this.game.newGame({ disks });
  }
}
