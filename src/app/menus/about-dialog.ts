import { ChangeDetectionStrategy, Component } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatDialogModule } from '@angular/material/dialog';
import { VERSION } from '../version';

@Component({
  selector: 'app-about-dialog',
  imports: [MatButton, MatDialogModule],
  template: `
    <h2 mat-dialog-title>About</h2>
    <mat-dialog-content tabindex="0">
      <p class="figure">ngx-hanoi {{ version }}</p>
      <p>Édouard Lucas published the Tower of Hanoi in 1883.</p>
      <p>
        This one is open source, under the MIT licence. It works offline, and your games and records
        never leave this browser.
      </p>
    </mat-dialog-content>
    <mat-dialog-actions align="end">
      <button type="button" matButton="filled" mat-dialog-close cdkFocusInitial>Done</button>
    </mat-dialog-actions>
  `,
  styleUrl: './dialog.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class AboutDialog {
  protected readonly version = VERSION;
}
