import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { PROGRESS_TEXTS } from '../progress-texts';
import { BackupActions } from './backup-actions';

/** Extra content for Close's confirmation: it lists what will be erased, and offers a backup. */
@Component({
  selector: 'app-close-offer',
  imports: [MatButton],
  providers: [BackupActions],
  template: `
    <p [textContent]="texts().close.warning"></p>
    <button type="button" matButton="outlined" (click)="actions.write('backUp')">
      {{ texts().close.backUp }}
    </button>
    <div
      role="status"
      [class.problem]="actions.isProblem()"
      [textContent]="actions.message()"
    ></div>
  `,
  styles: `
    div:not(:empty) {
      margin-top: 12px;
      overflow-wrap: anywhere;
    }
    .problem {
      color: var(--mat-sys-error);
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class CloseOffer {
  protected readonly texts = inject(PROGRESS_TEXTS);
  protected readonly actions = inject(BackupActions);
}
