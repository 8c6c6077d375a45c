import { computed, inject, InjectionToken, type Signal } from '@angular/core';
import { Language, type TextPart } from './language';

/** The dictionary of one part of the app. Its English gives the type that a translation must have. */
export function defineTexts<Texts>(part: TextPart, english: Texts): InjectionToken<Signal<Texts>> {
  return new InjectionToken(`${part} texts`, {
    factory: () => {
      const { translation } = inject(Language);
      return computed(() => (translation()?.[part] as Texts | undefined) ?? english);
    },
  });
}
