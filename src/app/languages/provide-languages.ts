import { inject, type Provider } from '@angular/core';
import { withTexts } from 'ngx-hanoi';
import { Language, TRANSLATIONS, type TranslationLoaders } from '../shared/language';

/** Keep the `language-` prefix in these file names: ngsw-config.json caches them by it. */
const LOADERS: TranslationLoaders = {
  es: async () => (await import('./es/language-es')).SPANISH,
  zh: async () => (await import('./zh/language-zh')).CHINESE,
};

/** The translations, for the app's texts and the library's. */
export function provideLanguages(): Provider[] {
  const library = withTexts(() => {
    const { translation } = inject(Language);
    return () => translation()?.library;
  });
  return [{ provide: TRANSLATIONS, useValue: LOADERS }, library.providers];
}
