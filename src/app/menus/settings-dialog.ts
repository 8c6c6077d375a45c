import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatDialogModule } from '@angular/material/dialog';
import { MatRadioButton, MatRadioGroup } from '@angular/material/radio';
import { MatSlideToggle } from '@angular/material/slide-toggle';
import { GameService, HanoiPreferences } from 'ngx-hanoi';
import { Theme } from '../theme/theme';

@Component({
  selector: 'app-settings-dialog',
  imports: [MatButton, MatDialogModule, MatRadioButton, MatRadioGroup, MatSlideToggle],
  template: `
    <h2 mat-dialog-title>Settings</h2>
    <mat-dialog-content>
      @let isLocked = game.phase() !== 'ready' || !game.isClassic();
      <mat-slide-toggle
        [checked]="game.winRule() === 'B-or-C'"
        [disabled]="isLocked"
        (change)="game.newGame({ winRule: $event.checked ? 'B-or-C' : 'C' })"
      >
        <span>A tower on B wins too</span>
      </mat-slide-toggle>
      <p>
        This rule has its own records.
        {{ isLocked ? 'Change it before you start a classic tower.' : '' }}
      </p>

      <mat-slide-toggle
        [checked]="preferences.letterKeys()"
        (change)="preferences.setLetterKeys($event.checked)"
      >
        <span>Letter keys move disks</span>
      </mat-slide-toggle>
      <p>Turn them off if they get in the way of speech input or a screen reader.</p>

      <h3 id="theme-label">Theme</h3>
      <mat-radio-group
        aria-labelledby="theme-label"
        [value]="theme.name()"
        (change)="theme.choose($event.value)"
      >
        <mat-radio-button value="system">System</mat-radio-button>
        <mat-radio-button value="light">Light</mat-radio-button>
        <mat-radio-button value="dark">Dark</mat-radio-button>
      </mat-radio-group>
    </mat-dialog-content>
    <mat-dialog-actions align="end">
      <button type="button" matButton="filled" mat-dialog-close>Done</button>
    </mat-dialog-actions>
  `,
  styleUrl: './dialog.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SettingsDialog {
  protected readonly game = inject(GameService);
  protected readonly preferences = inject(HanoiPreferences);
  protected readonly theme = inject(Theme);
}
