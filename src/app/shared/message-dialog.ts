import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MAT_DIALOG_DATA, MatDialogModule } from '@angular/material/dialog';

export interface Message {
  readonly title: string;
  readonly text: string;
  readonly dismiss: string;
  readonly confirm?: string;
}

@Component({
  selector: 'app-message-dialog',
  imports: [MatButton, MatDialogModule],
  template: `
    <h2 mat-dialog-title>{{ message.title }}</h2>
    <mat-dialog-content id="message-text">{{ message.text }}</mat-dialog-content>
    <mat-dialog-actions align="end">
      <button type="button" matButton mat-dialog-close>{{ message.dismiss }}</button>
      @if (message.confirm) {
        <button type="button" matButton="filled" [mat-dialog-close]="true">
          {{ message.confirm }}
        </button>
      }
    </mat-dialog-actions>
  `,
  styles: 'mat-dialog-content { overflow-wrap: anywhere; } mat-dialog-actions { row-gap: 8px; }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class MessageDialog {
  protected readonly message = inject<Message>(MAT_DIALOG_DATA);
}
