import { CdkPortalOutlet, ComponentPortal } from '@angular/cdk/portal';
import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatDialogModule } from '@angular/material/dialog';
import { GameService, HanoiDialogs, injectHanoiIntl } from '../../public-api';

@Component({
  selector: 'hanoi-close-dialog',
  imports: [CdkPortalOutlet, MatButton, MatDialogModule],
  template: `
    <h2 mat-dialog-title>{{ intl().closeTitle }}</h2>
    <mat-dialog-content>
      {{ intl().closeWarning }}
      <ng-template [cdkPortalOutlet]="extra" />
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
  private readonly extraType = inject(HanoiDialogs).closeExtra;
  protected readonly extra = this.extraType && new ComponentPortal(this.extraType);
  protected readonly intl = injectHanoiIntl();
}
