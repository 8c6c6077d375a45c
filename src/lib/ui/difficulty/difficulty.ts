import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { MatIconButton } from '@angular/material/button';
import { HANOI_CONFIG } from '../../game/config';
import { GameService } from '../../game/game-service';
import { MAX_DISKS, MIN_DISKS } from '../../game/limits';
import { injectIntl } from '../intl/hanoi-intl';
import { useTheme } from '../theme/theme';

let nextGroup = 0;

/** The difficulty presets, and plus and minus. Locked from Start until Reset. */
@Component({
  selector: 'hanoi-difficulty',
  imports: [MatIconButton],
  templateUrl: './difficulty.html',
  styleUrl: './difficulty.scss',
  host: { class: 'hanoi-theme' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HanoiDifficulty {
  protected readonly game = inject(GameService);
  protected readonly presets = inject(HANOI_CONFIG).presets;
  protected readonly groupName = `hanoi-difficulty-${nextGroup++}`;
  protected readonly intl = injectIntl();
  protected readonly isLocked = computed(() => this.game.phase() !== 'ready');

  constructor() {
    useTheme();
  }

  protected canChoose(disks: number): boolean {
    return !this.isLocked() && disks >= MIN_DISKS && disks <= MAX_DISKS;
  }

  protected choose(disks: number): void {
    if (this.canChoose(disks)) this.game.newGame({ disks });
  }
}
