import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatDialogModule } from '@angular/material/dialog';
import { GameService, HanoiPreferences, injectHanoiIntl } from 'ngx-hanoi';
import { MODE } from '../../play/mode';
import { MOVE_NAMES, MOVES, SpeedKeys } from '../../play/speed/speed-keys';
import { MENU_TEXTS } from './menu-texts';

/** Lists the keyboard shortcuts of the current game. */
@Component({
  selector: 'app-keys-dialog',
  imports: [MatButton, MatDialogModule],
  template: `
    <h2 mat-dialog-title>{{ texts().keys.title }}</h2>
    <mat-dialog-content tabindex="0">
      @if (!letterKeys()) {
        <p>{{ texts().keys.lettersOff }}</p>
      }
      @if (layout.rule !== 'any') {
        <p>{{ intl().introRule(layout) }}</p>
      }
      <dl>
        @if (isSpeed) {
          <dt>
            @for (move of moveNames; track move) {
              <span class="move"
                ><kbd>{{ speedKeys.labels()[move] }}</kbd>
                {{ intl().moveButton(moves[move]) }}</span
              >
            }
          </dt>
          <dd>{{ texts().keys.speed.moves }}</dd>
          <dt>
            <kbd>{{ speedKeys.restartLabel() }}</kbd>
          </dt>
          <dd>{{ texts().keys.speed.restart }}</dd>
        }
        @for (entry of entries(); track $index) {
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
  styleUrl: '../../shared/dialog.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class KeysDialog {
  private readonly game = inject(GameService);

  protected readonly texts = inject(MENU_TEXTS);
  protected readonly letterKeys = inject(HanoiPreferences).letterKeys;
  protected readonly intl = injectHanoiIntl();
  protected readonly speedKeys = inject(SpeedKeys);
  protected readonly moves = MOVES;
  protected readonly moveNames = MOVE_NAMES;
  protected readonly isSpeed = inject(MODE) === 'speed';
  protected readonly layout = this.game.engine().layout;
  protected readonly entries = computed(() => {
    const { letters, list, undo } = this.texts().keys;
    return [
      { ways: [[...this.layout.pegs]], effect: letters },
      ...list,
      ...(this.game.help.undo ? undo : []),
    ];
  });
}
