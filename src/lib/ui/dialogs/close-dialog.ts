import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatDialogModule } from '@angular/material/dialog';
import { GameService, injectHanoiIntl } from '../../public-api';

@Component({
  selector: 'hanoi-close-dialog',
  imports: [MatButton, MatDialogModule],
  template: `
    <h2 mat-dialog-title>{{ intl().closeTitle }}</h2>
    <mat-dialog-content>{{ intl().closeWarning }}</mat-dialog-content>
    <mat-dialog-actions align="end">
      <button type="button" data-testid="cancel" matButton mat-dialog-close>
        {{ intl().cancel }}
      </button>
      <button
        type="button"
        data-testid="erase-and-close"
        matButton="filled"
        mat-dialog-close
        (click)="game.close()"
      >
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
