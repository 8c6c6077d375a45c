import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatDialogModule } from '@angular/material/dialog';
import { HANOI_CONFIG } from '../../game/config';
import { GameService } from '../../game/game-service';
import { HanoiPreferences } from '../../storage/preferences';
import { injectHanoiIntl } from '../intl/inject-intl';
import { winningPegs } from '../status/status-line';
import { RuleDemo } from './rule-demo';

@Component({
  selector: 'hanoi-intro-dialog',
  imports: [MatButton, MatDialogModule, RuleDemo],
  template: `
    <h2 mat-dialog-title>{{ intl().introTitle }}</h2>
    <mat-dialog-content tabindex="0">
      <hanoi-rule-demo />
      <p class="lead">
        {{ game.isClassic() ? intl().introGoal(winningPegs) : intl().introPuzzleGoal }}
      </p>
      <ul>
        @for (rule of intl().introRules; track $index) {
          <li>{{ rule }}</li>
        }
      </ul>
      <h3>{{ intl().introWaysTitle }}</h3>
      <ul>
        @for (way of intl().introWays; track $index) {
          <li>{{ way }}</li>
        }
        @if (letterKeys()) {
          <li>{{ intl().introKeys(keys) }}</li>
        }
      </ul>
    </mat-dialog-content>
    <mat-dialog-actions align="end">
      <button
        type="button"
        data-testid="got-it"
        matButton="filled"
        mat-dialog-close
        cdkFocusInitial
      >
        {{ intl().introDone }}
      </button>
    </mat-dialog-actions>
  `,
  styleUrl: './dialog.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class IntroDialog {
  protected readonly game = inject(GameService);
  protected readonly intl = injectHanoiIntl();
  protected readonly keys = inject(HANOI_CONFIG).keys;
  protected readonly letterKeys = inject(HanoiPreferences).letterKeys;
  protected readonly winningPegs = winningPegs(this.game.puzzle());
}
