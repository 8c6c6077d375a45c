import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatDialogModule } from '@angular/material/dialog';
import { HanoiPreferences, injectHanoiIntl } from 'ngx-hanoi';
import { MOVE_NAMES, MOVES, SpeedKeys } from '../../player/speed/speed-keys';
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
      <h3>{{ texts().keys.speed.title }}</h3>
      <dl>
        <dt>
          @for (move of moveNames; track move) {
            <span class="move"
              ><kbd>{{ speedKeys.labels()[move] }}</kbd> {{ intl().moveButton(moves[move]) }}</span
            >
          }
        </dt>
        <dd>{{ texts().keys.speed.moves }}</dd>
        <dt>
          <kbd>{{ speedKeys.restartLabel() }}</kbd>
        </dt>
        <dd>{{ texts().keys.speed.restart }}</dd>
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
  protected readonly intl = injectHanoiIntl();
  protected readonly speedKeys = inject(SpeedKeys);
  protected readonly moves = MOVES;
  protected readonly moveNames = MOVE_NAMES;
}
