import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { MatIconButton } from '@angular/material/button';
import { MAT_DIALOG_DATA, MatDialogModule } from '@angular/material/dialog';
import { HanoiIcon } from 'ngx-hanoi';
import { HanoiReview } from 'ngx-hanoi/analysis';
import { engineOf } from 'ngx-hanoi/core';
import { withVariants } from 'ngx-hanoi/variants';
import { ENDINGS, HELP_KINDS } from '../results';
import { COLLECT_TEXTS } from './collect-texts';
import { describeFlags } from './describe-flags';
import { timesOf, type CollectedTrial } from './read-trial';
import { Replayer, wordsOf } from './replay';

/** One collected trial in the review. */
@Component({
  selector: 'app-trial-dialog',
  imports: [HanoiIcon, HanoiReview, MatDialogModule, MatIconButton],
  providers: [withVariants().providers],
  template: `
    <h2 mat-dialog-title dir="auto">
      {{ texts().trialName(trial.row.participant, trial.number) }}
    </h2>
    <mat-dialog-content>
      @for (sentence of flags(); track sentence) {
        <p class="flag">{{ sentence }}</p>
      }
      <p>
        @for (fact of facts(); track $index) {
          <span>{{ fact }}</span>
        }
      </p>
      <hanoi-review
        startAtMistake
        [puzzle]="trial.puzzle"
        [moves]="moves"
        [startAt]="moves.length"
      />
    </mat-dialog-content>
    <button type="button" matIconButton mat-dialog-close [aria-label]="texts().closeReview">
      <hanoi-icon name="cross" />
    </button>
  `,
  styleUrl: './trial-dialog.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TrialDialog {
  protected readonly trial = inject<CollectedTrial>(MAT_DIALOG_DATA);
  protected readonly texts = inject(COLLECT_TEXTS);
  private readonly row = this.trial.row;
  private readonly times = this.trial.flags.includes('move_times_ms') ? [] : timesOf(this.row);

  protected readonly moves = new Replayer(engineOf(this.trial.puzzle))
    .replay(this.row)
    .moves.map((move, index) => ({ ...move, time: this.times[index] || undefined }));
  protected readonly flags = computed(() => describeFlags(this.trial, this.texts()));
  protected readonly facts = computed(() => {
    const texts = this.texts();
    const ending = ENDINGS.find((name) => name === this.row.ended);
    const help = wordsOf(this.row.help).map((word) => {
      const kind = HELP_KINDS.find((name) => name === word);
      return kind ? texts.helpKinds[kind] : word;
    });
    const { time_ms: time, violations, pauses, reloads } = this.row;
    return [
      ending && texts.endings[ending],
      help.length > 0 && texts.helpUsed(help),
      texts.facts(time || 0, violations || 0, pauses || 0, reloads || 0),
    ].filter(Boolean);
  });
}
