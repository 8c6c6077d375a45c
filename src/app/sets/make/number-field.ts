import { Directive, forwardRef, input } from '@angular/core';
import { DefaultValueAccessor, NG_VALUE_ACCESSOR } from '@angular/forms';

/**
 * Gives its form control a whole number, `null` if it is empty, or `NaN`. A field of type `number`
 * would drop the keys that it does not know, and so read `1:30` as 130.
 */
@Directive({
  selector: 'input[appNumberField]',
  providers: [
    { provide: NG_VALUE_ACCESSOR, useExisting: forwardRef(() => NumberField), multi: true },
  ],
  // A time needs the full keyboard, because a phone's number pad has no colon.
  host: { autocomplete: 'off', '[attr.inputmode]': 'isTime() ? null : "numeric"' },
})
export class NumberField extends DefaultValueAccessor {
  /** Whether it is in seconds, and so takes `1:30` and `1:00:00` too. */
  readonly isTime = input(false);

  override registerOnChange(change: (value: number | null) => object): void {
    super.registerOnChange((typed: string) => {
      // A Chinese keyboard gives wide digits and colons.
      const text = typed.normalize('NFKC').trim();
      const pattern = this.isTime() ? /^\d+(:[0-5]\d){0,2}$/ : /^\d+$/;
      if (!pattern.test(text)) return change(text ? NaN : null);
      return change(text.split(':').reduce((sum, part) => sum * 60 + Number(part), 0));
    });
  }
}
