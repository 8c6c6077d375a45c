import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { COUNT_TEXTS } from './count-texts';

const EXPONENT = /([ⁿ⁺⁰¹²³⁴-⁹]+)( [−+])?/g;

/** Puts each exponent into words, since a screen reader skips it or reads 2³ as 23. */
export function spellPowers(text: string, power: (exponent: string) => string): string {
  return text.replace(EXPONENT, (_, raised: string, operator?: string) => {
    const exponent = raised.normalize('NFKC');
    const words = power(exponent.includes('+') ? `(${exponent.replace('+', ' + ')})` : exponent);
    // The comma makes the reader pause. Without it, 2ⁿ − 1 sounds like 2ⁿ⁻¹.
    return operator ? `${words},${operator}` : words;
  });
}

/** A text that may have exponents. A screen reader gets those in words. */
@Component({
  selector: 'app-formula',
  template: `
    <span [attr.aria-hidden]="spoken() !== text() || null" [textContent]="text()"></span>
    @if (spoken() !== text()) {
      <span class="hanoi-visually-hidden" [textContent]="spoken()"></span>
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Formula {
  readonly text = input.required<string>();

  private readonly texts = inject(COUNT_TEXTS);

  protected readonly spoken = computed(() => spellPowers(this.text(), this.texts().power));
}
