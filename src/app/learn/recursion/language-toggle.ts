import { ChangeDetectionStrategy, Component, inject, input, model } from '@angular/core';
import { MatButtonToggle, MatButtonToggleGroup } from '@angular/material/button-toggle';
import { LEARN_TEXTS } from '../learn-texts';
import { LISTINGS, type Language } from './listings';

@Component({
  selector: 'app-language-toggle',
  imports: [MatButtonToggle, MatButtonToggleGroup],
  template: `
    <mat-button-toggle-group
      hideSingleSelectionIndicator
      [attr.aria-label]="texts().recursion.language"
      [value]="language()"
      (change)="language.set($event.value)"
    >
      @for (option of languages(); track option) {
        <mat-button-toggle [value]="option">{{ listings[option].name }}</mat-button-toggle>
      }
    </mat-button-toggle-group>
  `,
  styleUrl: './language-toggle.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LanguageToggle<Option extends Language> {
  readonly languages = input.required<readonly Option[]>();
  readonly language = model.required<Option>();

  protected readonly texts = inject(LEARN_TEXTS);
  protected readonly listings = LISTINGS;
}
