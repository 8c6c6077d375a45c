import { Clipboard } from '@angular/cdk/clipboard';
import { ChangeDetectionStrategy, Component, DOCUMENT, inject, signal } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatDialogModule } from '@angular/material/dialog';
import { GameService } from 'ngx-hanoi';
import { APP_TEXTS } from '../../shared/app-texts';
import { formatEmbedCode, type EmbedCode } from './embed-code';
import { SHARING_TEXTS } from './sharing-texts';

/**
 * Shows the current puzzle's iframe and custom element snippets. Copies the iframe's on opening.
 */
@Component({
  selector: 'app-embed-dialog',
  imports: [MatButton, MatDialogModule],
  template: `
    @let words = texts().embed;
    <h2 mat-dialog-title>{{ words.title }}</h2>
    <mat-dialog-content>
      @for (form of forms; track form) {
        <h3>{{ words[form].name }}</h3>
        <p>{{ words[form].note }}</p>
        <code>{{ code[form] }}</code>
        <button type="button" matButton="outlined" (click)="copy(form)">
          {{ words[form].copy }}
        </button>
      }
    </mat-dialog-content>
    <mat-dialog-actions align="end">
      <span id="embed-status" role="status" [textContent]="status()"></span>
      <button type="button" matButton="filled" mat-dialog-close>{{ words.done }}</button>
    </mat-dialog-actions>
  `,
  styleUrls: ['../../shared/dialog.scss', './embed-dialog.scss'],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class EmbedDialog {
  private readonly clipboard = inject(Clipboard);

  protected readonly texts = inject(SHARING_TEXTS);
  protected readonly forms = ['frame', 'element'] as const;
  protected readonly code = formatEmbedCode(
    inject(GameService).puzzle(),
    inject(DOCUMENT).baseURI,
    inject(APP_TEXTS)().title,
  );
  protected readonly status = signal('');

  constructor() {
    this.copy('frame');
  }

  protected copy(form: keyof EmbedCode): void {
    const words = this.texts().embed;
    this.status.set(this.clipboard.copy(this.code[form]) ? words[form].copied : words.notCopied);
  }
}
