import { Clipboard } from '@angular/cdk/clipboard';
import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  linkedSignal,
} from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatInputModule } from '@angular/material/input';
import { MAKE_TEXTS } from './make-texts';
import { SetDraft } from './set-draft';
import { injectAddressOf } from '../../shared/links/address';

@Component({
  selector: 'app-set-share',
  imports: [MatButton, MatInputModule],
  template: `
    <h2>{{ texts().share }}</h2>
    @if (link(); as link) {
      <p>{{ texts().linkNote }}</p>
      <mat-form-field appearance="outline" subscriptSizing="dynamic">
        <mat-label>{{ texts().link }}</mat-label>
        <input
          #field
          matInput
          readonly
          data-testid="set-link"
          [value]="link"
          (focus)="field.select()"
        />
      </mat-form-field>
      <div class="row">
        <button type="button" matButton="filled" (click)="copy(link)">{{ texts().copy }}</button>
        <a matButton="outlined" target="_blank" [href]="link">{{ texts().tryIt }}</a>
        <button type="button" matButton="outlined" (click)="print()">{{ texts().print }}</button>
      </div>
      @let outcome = copying();
      <p role="status" [textContent]="outcome ? texts()[outcome] : ''"></p>
    } @else {
      <p>{{ texts().noLink }}</p>
    }
  `,
  styleUrl: './set-share.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SetShare {
  readonly isValid = input.required<boolean>();

  private readonly draft = inject(SetDraft);
  private readonly clipboard = inject(Clipboard);
  private readonly addressOf = injectAddressOf();
  protected readonly texts = inject(MAKE_TEXTS);
  protected readonly link = computed(() =>
    this.isValid() && this.draft.items().length > 0
      ? this.addressOf('set', `?${this.draft.query()}`)
      : '',
  );
  protected readonly copying = linkedSignal({
    source: this.link,
    computation: (): 'copied' | 'notCopied' | undefined => undefined,
  });

  protected copy(link: string): void {
    this.copying.set(this.clipboard.copy(link) ? 'copied' : 'notCopied');
  }

  protected print(): void {
    print();
  }
}
