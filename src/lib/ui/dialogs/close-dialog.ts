import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatDialogModule } from '@angular/material/dialog';
import { GameService } from '../../game/game-service';
import { injectHanoiIntl } from '../intl/hanoi-intl';

@Component({
  selector: 'hanoi-close-dialog',
  imports: [MatButton, MatDialogModule],
  template: `
    <h2 mat-dialog-title>{{ intl().closeTitle }}</h2>
    <mat-dialog-content>{{ intl().closeWarning }}</mat-dialog-content>
    <mat-dialog-actions align="end">
      <button type="button" matButton mat-dialog-close>{{ intl().cancel }}</button>
      <button type="button" matButton="filled" mat-dialog-close (click)="game.close()">
        {{ intl().eraseAndClose }}
      </button>
    </mat-dialog-actions>
  `,
  styleUrl: './dialog.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class CloseDialog {
  protected readonly game = inject(GameService);
  protected readonly intl = injectHanoiIntl();
}
