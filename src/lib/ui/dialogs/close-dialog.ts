import { NgComponentOutlet } from '@angular/common';
import { ChangeDetectionStrategy, Component, inject, type Type } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MAT_DIALOG_DATA, MatDialogModule } from '@angular/material/dialog';
import { GameService } from '../../game/game-service';
import { injectHanoiIntl } from '../intl/inject-intl';

@Component({
  selector: 'hanoi-close-dialog',
  imports: [MatButton, MatDialogModule, NgComponentOutlet],
  template: `
    <h2 mat-dialog-title>{{ intl().closeTitle }}</h2>
    <mat-dialog-content>
      {{ intl().closeWarning }}
      <ng-container *ngComponentOutlet="extra" />
    </mat-dialog-content>
    <mat-dialog-actions align="end">
      <button type="button" data-testid="cancel" matButton mat-dialog-close cdkFocusInitial>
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
  /** The host's component from `withCloseExtra`, if any. */
  protected readonly extra = inject<Type<unknown> | null>(MAT_DIALOG_DATA);
  protected readonly intl = injectHanoiIntl();
}
