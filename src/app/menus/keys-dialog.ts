import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatDialogModule } from '@angular/material/dialog';
import { HanoiPreferences } from 'ngx-hanoi';

@Component({
  selector: 'app-keys-dialog',
  imports: [MatButton, MatDialogModule],
  template: `
    <h2 mat-dialog-title>Keys</h2>
    <mat-dialog-content tabindex="0">
      @if (!letterKeys()) {
        <p>The letter keys are turned off in the settings.</p>
      }
      <dl>
        <dt><kbd>A</kbd> <kbd>B</kbd> <kbd>C</kbd></dt>
        <dd>Lift a peg's top disk. Within 3 seconds, a second letter puts it down.</dd>
        <dt><kbd>Enter</kbd> or <kbd>Space</kbd></dt>
        <dd>On a peg: lift or put down, with no time limit.</dd>
        <dt><kbd>Esc</kbd></dt>
        <dd>Put the disk back.</dd>
        <dt><kbd>Ctrl/Cmd</kbd> <kbd>Z</kbd></dt>
        <dd>Undo.</dd>
        <dt><kbd>Ctrl/Cmd</kbd> <kbd>Shift</kbd> <kbd>Z</kbd></dt>
        <dd>Redo.</dd>
      </dl>
    </mat-dialog-content>
    <mat-dialog-actions align="end">
      <button type="button" matButton="filled" mat-dialog-close cdkFocusInitial>Done</button>
    </mat-dialog-actions>
  `,
  styleUrl: './dialog.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class KeysDialog {
  protected readonly letterKeys = inject(HanoiPreferences).letterKeys;
}
