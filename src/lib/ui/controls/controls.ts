import {
  ChangeDetectionStrategy,
  Component,
  computed,
  ElementRef,
  inject,
  linkedSignal,
  viewChild,
} from '@angular/core';
import { takeUntilDestroyed, toSignal } from '@angular/core/rxjs-interop';
import { MatButton } from '@angular/material/button';
import { filter, map, startWith, switchMap, timer } from 'rxjs';
import { injectOutsideZone } from '../../game/clock';
import { isTooEarly } from '../../game/game-events';
import { HANOI_CONFIG } from '../../game/config';
import { GameService } from '../../game/game-service';
import { HanoiDialogs } from '../dialogs/dialogs';
import { HanoiIcon } from '../icon/icon';
import { injectHanoiIntl } from '../intl/inject-intl';
import { HanoiTheme } from '../theme/theme';
import { playAnimation } from '../view/animate';
import { MainButtonFocus } from '../view/main-button-focus';

/** How long the "Press here first" callout shows. It covers what is below the button. */
const CALLOUT_MS = 4000;

/**
 * The game's main buttons: Start (which becomes Pause, Continue or Play again), Reset and Close.
 */
@Component({
  selector: 'hanoi-controls',
  imports: [HanoiIcon, MatButton],
  templateUrl: './controls.html',
  styleUrl: './controls.scss',
  hostDirectives: [HanoiTheme],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HanoiControls {
  private readonly lead = viewChild.required<unknown, ElementRef<HTMLElement>>('lead', {
    read: ElementRef,
  });
  private readonly outsideZone = injectOutsideZone();
  /**
   * Attempts to move while the game is not running. One after a win is just a stray extra tap, so
   * it is left out.
   */
  private readonly tooEarly$ = inject(GameService).events$.pipe(
    filter((event) => isTooEarly(event) && this.game.phase() !== 'won'),
  );

  protected readonly game = inject(GameService);
  protected readonly dialogs = inject(HanoiDialogs);
  protected readonly isClosable = inject(HANOI_CONFIG).closable;
  protected readonly intl = injectHanoiIntl();
  protected readonly leadLabel = computed(() => {
    const { start, pause, continue: paused, playAgain, openAgain } = this.intl();
    const labels = { ready: start, running: pause, paused, won: playAgain, closed: openAgain };
    return labels[this.game.phase()];
  });
  /** Highlights Start or Continue after an attempt to move too early, until the phase changes. */
  protected readonly isHighlighted = linkedSignal({
    source: this.game.phase,
    computation: () => false,
  });
  protected readonly isCalloutShown = toSignal(
    this.tooEarly$.pipe(
      switchMap(() =>
        timer(CALLOUT_MS).pipe(
          this.outsideZone,
          map(() => false),
          startWith(true),
        ),
      ),
    ),
  );

  constructor() {
    inject(MainButtonFocus)
      .requests$.pipe(takeUntilDestroyed())
      .subscribe(() => this.focus());
    this.tooEarly$.pipe(takeUntilDestroyed()).subscribe(() => {
      this.isHighlighted.set(true);
      playAnimation(
        this.lead().nativeElement,
        { scale: [1, 1.12, 1] },
        { duration: 300, iterations: 2 },
      );
    });
  }

  /** Moves the focus to the Start button. */
  focus(): void {
    this.lead().nativeElement.focus();
  }

  protected advancePhase(): void {
    const phase = this.game.phase();
    if (phase === 'running') this.game.pause();
    else if (phase === 'won' || phase === 'closed') this.game.reset();
    else this.game.start();
  }
}
