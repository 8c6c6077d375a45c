import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatProgressBar } from '@angular/material/progress-bar';
import type { Job } from './job';

/** A job's progress and its Cancel button, in a row that keeps its height. */
@Component({
  selector: 'app-job-progress',
  imports: [MatButton, MatProgressBar],
  template: `
    @let share = job().progress();
    @if (share !== undefined) {
      <mat-progress-bar aria-label="Progress" [value]="share * 100" />
      <button type="button" matButton (click)="job().cancel(); starter().focus()">Cancel</button>
    } @else if (job().hasFailed()) {
      <span role="alert">The work stopped unexpectedly. Please try again.</span>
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
}
