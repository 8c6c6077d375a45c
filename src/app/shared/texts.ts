import { computed, inject, InjectionToken, type Signal } from '@angular/core';
import { Language, type TextPart } from './language';

/**
 * Defines the token for one part of the app's texts, as a signal in the current language. The
 * English texts set the type that translations must have.
 */
export function defineTexts<Texts>(part: TextPart, english: Texts): InjectionToken<Signal<Texts>> {
  return new InjectionToken(`${part} texts`, {
    factory: () => {
      const { translation } = inject(Language);
      return computed(() => (translation()?.[part] as Texts | undefined) ?? english);
    },
  });
}
