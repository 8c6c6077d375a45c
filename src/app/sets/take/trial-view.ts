import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  computed,
  ElementRef,
  inject,
  input,
  linkedSignal,
  output,
  viewChild,
} from '@angular/core';
import { MatButton } from '@angular/material/button';
import { formatTime, GameService, HanoiGame, HanoiGoal, injectHanoiIntl } from 'ngx-hanoi';
import { focusWithoutStealing } from '../../shared/parent-frame';
import { RULES_TEXTS } from '../../shared/rules/rules-texts';
import { Proctor } from './proctor';
import { SittingStore } from './sitting-store';
import { TAKE_TEXTS } from './take-texts';

/** The trial on the board. One button leads through it: Start, Pause, Continue and Next. */
@Component({
  selector: 'app-trial-view',
  imports: [HanoiGame, HanoiGoal, MatButton],
  templateUrl: './trial-view.html',
  styleUrls: ['./sheet.scss', './trial-view.scss'],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TrialView {
  readonly participant = input.required<string>();
  readonly finished = output();
  /** Emits when the participant leaves the sitting, so that someone else can begin. */
  readonly left = output();

  private readonly lead = viewChild<unknown, ElementRef<HTMLElement>>('lead', { read: ElementRef });
  protected readonly game = inject(GameService);
  protected readonly store = inject(SittingStore);
  protected readonly proctor = inject(Proctor);
  protected readonly texts = inject(TAKE_TEXTS);
  protected readonly rulesTexts = inject(RULES_TEXTS);
  protected readonly intl = injectHanoiIntl();
  protected readonly formatTime = formatTime;
  protected readonly ending = computed(() => this.store.trial()?.outcome?.ended);
  /** Giving up takes two presses. A dialog would hold the clock, and count as a pause. */
  protected readonly isAskingAgain = linkedSignal({
    source: () => [this.game.phase(), this.game.moveCount()],
    computation: () => false,
  });
  protected readonly leadLabel = computed(() => {
    const { start, pause, continue: paused } = this.intl();
    const { next } = this.texts();
    return { ready: start, running: pause, paused, won: next, closed: start }[this.game.phase()];
  });

  constructor() {
    afterRenderEffect(() => {
      this.ending();
      focusWithoutStealing(this.lead()?.nativeElement, { preventScroll: true });
    });
  }

  protected advance(): void {
    if (this.store.isComplete()) this.finished.emit();
    else if (this.ending()) this.proctor.next();
    else if (this.game.phase() !== 'running') this.game.start();
    else if (this.store.set.offers.pause) this.game.pause();
  }

  protected giveUp(): void {
    if (this.isAskingAgain()) this.proctor.giveUp();
    else this.isAskingAgain.set(true);
  }

  protected finishWithDownload(): void {
    this.store.download();
    this.finished.emit();
  }

  protected leave(): void {
    this.game.pause();
    this.left.emit();
  }
}
