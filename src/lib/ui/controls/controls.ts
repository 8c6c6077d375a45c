import {
  ChangeDetectionStrategy,
  Component,
  computed,
  ElementRef,
  inject,
  viewChild,
} from '@angular/core';
import { MatButton } from '@angular/material/button';
import { GameService } from '../../game/game-service';
import { HanoiDialogs } from '../dialogs/dialogs';
import { injectHanoiIntl } from '../intl/hanoi-intl';
import { HanoiTheme } from '../theme/theme';

/** Start, Pause or Continue; Reset; and Close. */
@Component({
  selector: 'hanoi-controls',
  imports: [MatButton],
  templateUrl: './controls.html',
  styleUrl: './controls.scss',
  hostDirectives: [HanoiTheme],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HanoiControls {
  private readonly lead = viewChild.required<unknown, ElementRef<HTMLElement>>('lead', {
    read: ElementRef,
  });

  protected readonly game = inject(GameService);
  protected readonly dialogs = inject(HanoiDialogs);
  protected readonly intl = injectHanoiIntl();
  protected readonly leadLabel = computed(() => {
    const { start, pause, continue: resume, openAgain } = this.intl();
    const labels = { ready: start, running: pause, paused: resume, won: start, closed: openAgain };
    return labels[this.game.phase()];
  });

  /** Moves the focus to the Start button. */
  focus(): void {
    this.lead().nativeElement.focus();
  }

  protected advancePhase(): void {
    const phase = this.game.phase();
    if (phase === 'running') this.game.pause();
    else if (phase === 'closed') this.game.reset();
    else this.game.start();
  }
}
