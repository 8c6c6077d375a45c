import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { LanguageChoice } from '../../profile/language-choice';
import { Language, LANGUAGE_CODES } from '../../shared/language';
import { LANGUAGE_NAMES } from '../../shared/language-names';
import { TAKE_TEXTS } from './take-texts';

/** A set's page has no Settings, so it offers the languages itself. */
@Component({
  selector: 'app-language-picker',
  imports: [MatButton],
  template: `
    @for (code of codes; track code) {
      <button
        type="button"
        [matButton]="code === current() ? 'tonal' : 'text'"
        translate="no"
        [lang]="code"
        [attr.aria-pressed]="code === current()"
        (click)="choice.chooseForTab(code)"
      >
        {{ names[code] }}
      </button>
    }
  `,
  styles: `
    :host {
      --mat-button-tonal-horizontal-padding: 12px;

      display: flex;
      flex-wrap: wrap;
      align-items: center;
      justify-content: end;
      margin-bottom: 8px;
    }
  `,
  host: { role: 'group', '[attr.aria-label]': 'texts().language' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LanguagePicker {
  protected readonly texts = inject(TAKE_TEXTS);
  protected readonly choice = inject(LanguageChoice);
  protected readonly current = inject(Language).code;
  protected readonly codes = LANGUAGE_CODES;
  protected readonly names = LANGUAGE_NAMES;
}
