import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { MatDialogRef, MatDialogTitle } from '@angular/material/dialog';
import { HanoiHelpConsent } from 'ngx-hanoi/analysis';
import { SHARING_TEXTS } from './sharing-texts';

/** The file has each move's cost, so it helps an unfinished game just as its review would. */
@Component({
  selector: 'app-export-dialog',
  imports: [HanoiHelpConsent, MatDialogTitle],
  template: `
    <h2 mat-dialog-title>{{ texts().exportTitle }}</h2>
    <hanoi-help-consent [confirm]="texts().export" (granted)="dialog.close(true)">
      {{ texts().exportWarning }}
    </hanoi-help-consent>
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ExportDialog {
  protected readonly dialog = inject(MatDialogRef);
  protected readonly texts = inject(SHARING_TEXTS);
}
