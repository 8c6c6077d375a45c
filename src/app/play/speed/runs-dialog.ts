import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MAT_DIALOG_DATA, MatDialogModule } from '@angular/material/dialog';
import { injectHanoiIntl } from 'ngx-hanoi';
import { formatRunTime } from '../../player/speed/run-times';
import { fastestFirst, SpeedRuns } from '../../player/speed/speed-runs';
import { SPEED_TEXTS } from '../../player/speed/speed-texts';
import { DeleteRun } from './delete-run';

/** One tower's runs, newest first, to delete or to bring back. Its data is the number of disks. */
@Component({
  selector: 'app-runs-dialog',
  imports: [DeleteRun, MatButton, MatDialogModule],
  template: `
    <h2 mat-dialog-title>{{ texts().runs.title }}</h2>
    <mat-dialog-content>
      @for (run of runs(); track run.at + ' ' + run.time) {
        <div data-testid="run" [class.deleted]="saved.deleted().includes(run)">
          <span>
            <b>{{ format(run.time) }}</b>
            <em [textContent]="run === best() ? intl().best : ''"></em>
            <small>{{ texts().runs.date(run.at) }}</small>
          </span>
          <app-delete-run [run]="run" />
        </div>
      } @empty {
        {{ texts().runs.empty }}
      }
    </mat-dialog-content>
    <mat-dialog-actions align="end">
      <button type="button" matButton="filled" mat-dialog-close cdkFocusInitial>
        {{ texts().keys.done }}
      </button>
    </mat-dialog-actions>
  `,
  styleUrl: './runs-dialog.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RunsDialog {
  private readonly disks = inject<number>(MAT_DIALOG_DATA);

  protected readonly saved = inject(SpeedRuns);
  protected readonly intl = injectHanoiIntl();
  protected readonly texts = inject(SPEED_TEXTS);
  protected readonly format = formatRunTime;
  protected readonly runs = computed(() => this.saved.withDeleted(this.disks).reverse());
  protected readonly best = computed(() => fastestFirst(this.saved.of(this.disks)).at(0));
}
