import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { HanoiSolver } from '../../session/solver';
import { HANOI_CONFIG } from '../../game/config';
import { GameService } from '../../game/game-service';
import { HanoiPreferences } from '../../storage/preferences';
import { HanoiDialogs } from '../dialogs/dialogs';
import { HanoiIcon } from '../icon/icon';
import { injectHanoiIntl } from '../intl/inject-intl';
import { HanoiTheme } from '../theme/theme';
import { SpeedSlider } from './speed-slider';

/**
 * The toolbar: Undo, Redo, Hint, Step, Auto-Solve and its speed slider. The `help` option chooses
 * which of them appear. In a narrow game, it also holds Close, if the game is `closable`.
 */
@Component({
  selector: 'hanoi-tools',
  imports: [HanoiIcon, MatButton, SpeedSlider],
  templateUrl: './tools.html',
  styleUrl: './tools.scss',
  hostDirectives: [HanoiTheme],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HanoiTools {
  protected readonly game = inject(GameService);
  protected readonly solver = inject(HanoiSolver);
  protected readonly speed = inject(HanoiPreferences).speed;
  protected readonly isClosable = inject(HANOI_CONFIG).closable;
  protected readonly intl = injectHanoiIntl();
  protected readonly dialogs = inject(HanoiDialogs);
  /** Whether the extra row of tools, which the More button opens in a narrow game, is shown. */
  protected readonly isOpen = signal(false);
  protected readonly isOver = computed(() => ['won', 'closed'].includes(this.game.phase()));

  protected toggleAutoSolve(): void {
    if (this.solver.autoSolving()) this.solver.stop();
    else this.solver.start();
  }
}
