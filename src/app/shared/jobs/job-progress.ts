import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatProgressBar } from '@angular/material/progress-bar';
import type { Job } from './job';
import { JOB_TEXTS } from './job-texts';

/** A job's progress bar and Cancel button. The row has the same height when it is empty. */
@Component({
  selector: 'app-job-progress',
  imports: [MatButton, MatProgressBar],
  template: `
    @let share = job().progress();
    @if (share !== undefined) {
      <mat-progress-bar [attr.aria-label]="texts().progress" [value]="share * 100" />
      <button type="button" matButton (click)="job().cancel(); starter().focus()">
        {{ texts().cancel }}
      </button>
    } @else if (job().hasFailed()) {
      <span role="alert">{{ texts().failed }}</span>
    }
  `,
  styles: `
    :host {
      display: flex;
      flex: 1 1 9rem;
      align-items: center;
      gap: 8px;
      min-height: 44px;
    }
    button {
      flex: none;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class JobProgress {
  readonly job = input.required<Pick<Job<never, unknown>, 'progress' | 'hasFailed' | 'cancel'>>();
  /** The button that takes the focus when Cancel disappears. */
  readonly starter = input.required<{ focus(): void }>();

  protected readonly texts = inject(JOB_TEXTS);
}
