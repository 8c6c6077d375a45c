import { ChangeDetectionStrategy, Component, computed, inject, input, model } from '@angular/core';
import { HanoiDiskColor } from 'ngx-hanoi';
import { LEARN_TEXTS } from '../learn-texts';
import type { Frame } from './calls';
import { LanguageToggle } from './language-toggle';
import { LANGUAGES, lineOf, LISTINGS, type Language } from './listings';

const KEYWORD = /\b(def|function|void|int|char|if|else)\b/;

/** The code in one language, with the current call's line filled and its caller's outlined. */
@Component({
  selector: 'app-code-listing',
  imports: [HanoiDiskColor, LanguageToggle],
  templateUrl: './code-listing.html',
  styleUrl: './code-listing.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class CodeListing {
  readonly stack = input.required<readonly Frame[]>();
  readonly language = model.required<Language>();

  protected readonly texts = inject(LEARN_TEXTS);
  protected readonly languages = LANGUAGES;
  protected readonly lines = computed(() => {
    const language = this.language();
    const [current, caller] = this.stack().slice(-2).reverse();
    return LISTINGS[language].lines.map((line, index) => {
      const frame = [current, caller].find((each) => each && lineOf(language, each) === index + 1);
      // Splitting on a capture group puts the keywords at the odd indexes.
      return { parts: line.split(KEYWORD), frame, isCurrent: frame === current };
    });
  });
}
