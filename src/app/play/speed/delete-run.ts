import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { formatRunTime } from '../../player/speed/run-times';
import { SpeedRuns, type SpeedRun } from '../../player/speed/speed-runs';
import { SPEED_TEXTS } from '../../player/speed/speed-texts';

/** Deletes a run, and is then its way back. */
@Component({
  selector: 'app-delete-run',
  imports: [MatButton],
  template: `
    <button
      type="button"
      matButton
      disabledInteractive
      [disabled]="!run()"
      [attr.aria-description]="run() && format(run()?.time)"
      (click)="toggle()"
    >
      <span [textContent]="isDeleted() ? texts().runs.bringBack : texts().runs.delete"></span>
    </button>
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class DeleteRun {
  readonly run = input.required<SpeedRun | undefined>();

  private readonly saved = inject(SpeedRuns);

  protected readonly texts = inject(SPEED_TEXTS);
  protected readonly format = formatRunTime;
  protected readonly isDeleted = computed(() =>
    this.saved.deleted().some((run) => run === this.run()),
  );

  protected toggle(): void {
    const run = this.run();
    if (!run) return;
    if (this.isDeleted()) this.saved.merge([run]);
    else this.saved.delete(run);
  }
}
