import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatDialogModule } from '@angular/material/dialog';
import { HanoiPreferences } from 'ngx-hanoi';
import { MENU_TEXTS } from './menu-texts';

@Component({
  selector: 'app-keys-dialog',
  imports: [MatButton, MatDialogModule],
  template: `
    <h2 mat-dialog-title>{{ texts().keys.title }}</h2>
    <mat-dialog-content tabindex="0">
      @if (!letterKeys()) {
        <p>{{ texts().keys.lettersOff }}</p>
      }
      <dl>
        @for (entry of texts().keys.list; track $index) {
          <dt>
            @for (keys of entry.ways; track $index) {
              {{ $first ? '' : texts().keys.or }}
              @for (key of keys; track $index) {
                <kbd>{{ key }}</kbd>&ngsp;
              }
            }
          </dt>
          <dd>{{ entry.effect }}</dd>
        }
      </dl>
    </mat-dialog-content>
    <mat-dialog-actions align="end">
      <button type="button" matButton="filled" mat-dialog-close cdkFocusInitial>
        {{ texts().done }}
      </button>
    </mat-dialog-actions>
  `,
  styleUrl: './dialog.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class KeysDialog {
  protected readonly texts = inject(MENU_TEXTS);
  protected readonly letterKeys = inject(HanoiPreferences).letterKeys;
}
