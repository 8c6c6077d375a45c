import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatDialogRef } from '@angular/material/dialog';
import { RouterLink } from '@angular/router';
import { APP_TEXTS } from '../shared/app-texts';

/** The introduction's button that opens the course. */
@Component({
  selector: 'app-teach-me',
  imports: [MatButton, RouterLink],
  template: `
    <a matButton="outlined" routerLink="/learn/solve" (click)="dialog.close()">{{
      texts().teachMe
    }}</a>
  `,
  styles: `
    :host {
      margin-inline-end: 8px;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TeachMe {
  protected readonly dialog = inject(MatDialogRef);
  protected readonly texts = inject(APP_TEXTS);
}
