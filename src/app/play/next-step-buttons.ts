import { ChangeDetectionStrategy, Component, computed, inject, input, output } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MAT_DIALOG_DATA, MatDialogRef } from '@angular/material/dialog';
import { Router } from '@angular/router';
import { GameService, HanoiDialogs, HanoiRecords, injectHanoiIntl, type GameWin } from 'ngx-hanoi';
import { APP_TEXTS } from '../shared/app-texts';
import { formatLink } from '../shared/links/links';
import { ladderOf } from '../shared/rules/ladders';
import { RULES_TEXTS } from '../shared/rules/rules-texts';
import { chooseNextStep, tookManyMoves, type NextStep } from './next-step';
import { SHARING_TEXTS } from './sharing/sharing-texts';

/**
 * The buttons of the results: the suggested next step, Play again, and the other steps below them.
 */
@Component({
  selector: 'app-next-step-buttons',
  imports: [MatButton],
  template: `
    <div>
      @for (step of mainSteps(); track step.kind) {
        <button
          type="button"
          [matButton]="$last ? 'filled' : 'outlined'"
          [attr.data-testid]="step.kind"
          (click)="take(step)"
        >
          {{ labelOf(step) }}
        </button>
      }
    </div>
    @for (step of otherSteps(); track step.kind) {
      <button type="button" matButton [attr.data-testid]="step.kind" (click)="take(step)">
        {{ labelOf(step) }}
      </button>
    }
  `,
  styles: `
    :host {
      display: contents;
    }
    div {
      --mat-button-filled-horizontal-padding: 14px;
      --mat-button-outlined-horizontal-padding: 14px;

      display: flex;
      flex: 1 0 100%;
      flex-wrap: wrap;
      gap: 8px;
      box-sizing: border-box;
      padding: 4px 8px 8px;

      button {
        flex: 1 1 auto;
      }
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class NextStepButtons {
  readonly isShareable = input(false);
  readonly share = output();

  private readonly game = inject(GameService);
  private readonly dialogs = inject(HanoiDialogs);
  private readonly dialog = inject(MatDialogRef);
  private readonly router = inject(Router);
  private readonly intl = injectHanoiIntl();
  private readonly app = inject(APP_TEXTS);
  private readonly rules = inject(RULES_TEXTS);
  private readonly sharing = inject(SHARING_TEXTS);
  private readonly win = inject<GameWin>(MAT_DIALOG_DATA);
  private readonly records = inject(HanoiRecords).all();
  private readonly nextLevel = this.game.nextLevel();
  private readonly next = computed(() =>
    chooseNextStep(
      { ...this.win, hasNextLevel: !!this.nextLevel, isShareable: this.isShareable() },
      this.records,
    ),
  );

  protected readonly mainSteps = computed<NextStep[]>(() =>
    this.next().kind === 'play-again' ? [this.next()] : [{ kind: 'play-again' }, this.next()],
  );
  protected readonly otherSteps = computed(() => {
    const steps: NextStep[] = [{ kind: 'review' }];
    if (tookManyMoves(this.win)) steps.unshift({ kind: 'teach-me' });
    else if (this.nextLevel) steps.unshift({ kind: 'next-level' });
    return steps.filter(({ kind }) => kind !== this.next().kind);
  });

  protected labelOf(step: NextStep): string {
    if (step.kind === 'new-kind') return this.app().tryKind(this.rules().name(step.rules));
    const { playAgain, nextLevel, review } = this.intl();
    return {
      'play-again': playAgain,
      'next-level': nextLevel,
      'teach-me': this.app().teachMe,
      review,
      share: this.sharing().share,
    }[step.kind];
  }

  protected take(step: NextStep): void {
    switch (step.kind) {
      case 'share':
        return this.share.emit();
      case 'review':
        return void this.dialogs.showReview();
      case 'play-again':
        return this.game.reset();
      case 'next-level':
        return this.nextLevel && this.game.newGame(this.nextLevel);
      case 'teach-me':
        return this.leaveFor('/learn/solve');
      case 'new-kind':
        return this.leaveFor(`/puzzles${formatLink({ puzzle: ladderOf(step.rules)[0] })}`);
    }
  }

  private leaveFor(url: string): void {
    this.dialog.close();
    void this.router.navigateByUrl(url);
  }
}
