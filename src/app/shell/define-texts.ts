import { InjectionToken, signal, type Signal } from '@angular/core';

/**
 * The dictionary of one lazily loaded part. Its English gives the type that a translation must have,
 * and it is read through a signal so that another can take its place at any time.
 */
export function defineTexts<Texts>(part: string, english: Texts): InjectionToken<Signal<Texts>> {
  return new InjectionToken(`${part} texts`, { factory: () => signal(english).asReadonly() });
}
