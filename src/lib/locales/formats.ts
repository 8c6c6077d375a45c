type Count = number | bigint;

/** A word's form for each of its language's plural categories. */
export type PluralForms = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

export interface HanoiFormats {
  readonly number: (value: Count) => string;
  /** Formats a number with exactly `digits` decimal places. */
  readonly decimal: (value: number, digits: number) => string;
  readonly either: (items: readonly string[]) => string;
  readonly plural: (count: Count, forms: PluralForms) => string;
}

/** Returns a locale's number, list and plural formatters, for use in a translation. */
export function formatsFor(locale: string): HanoiFormats {
  return {
    number: (value) => value.toLocaleString(locale),
    decimal: (value, digits) =>
      value.toLocaleString(locale, {
        minimumFractionDigits: digits,
        maximumFractionDigits: digits,
      }),
    either: (items) => new Intl.ListFormat(locale, { type: 'disjunction' }).format(items),
    plural: (count, forms) =>
      forms[new Intl.PluralRules(locale).select(Number(count))] ?? forms.other,
  };
}
