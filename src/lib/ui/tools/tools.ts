import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { HanoiSolver } from '../../auto-solve/solver';
import { GameService } from '../../game/game-service';
import { HanoiPreferences, SPEEDS } from '../../preferences/preferences';
import { injectIntl } from '../intl/hanoi-intl';
import { useTheme } from '../theme/theme';

/** Undo and Redo, and the solver's Hint, Step, Auto-Solve and Speed. */
@Component({
  selector: 'hanoi-tools',
  imports: [MatButton],
  templateUrl: './tools.html',
  styleUrl: './tools.scss',
  host: { class: 'hanoi-theme' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HanoiTools {
  protected readonly game = inject(GameService);
  protected readonly solver = inject(HanoiSolver);
  protected readonly speed = inject(HanoiPreferences).speed;
  protected readonly intl = injectIntl();
  protected readonly speeds = SPEEDS;
  protected readonly speedStop = computed(() => SPEEDS.findIndex((stop) => stop >= this.speed()));
  protected readonly isOver = computed(() => ['won', 'closed'].includes(this.game.phase()));

  constructor() {
    useTheme();
  }

  protected toggleAutoSolve(): void {
    if (this.solver.autoSolving()) this.solver.stop();
    else this.solver.start();
  }
}
