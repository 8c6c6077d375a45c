import { computed, inject, InjectionToken, type Provider, type Signal } from '@angular/core';
import { withTexts } from 'ngx-hanoi';
import { HANOI_ES, HANOI_ZH } from 'ngx-hanoi/locales';
import { EMBED_TEXTS } from '../app/embed/embed-texts';
import { embed as embedEs } from '../app/languages/es/embed';
import { faults as faultsEs } from '../app/languages/es/shared';
import { embed as embedZh } from '../app/languages/zh/embed';
import { faults as faultsZh } from '../app/languages/zh/shared';
import type { LanguageCode } from '../app/shared/language';
import { FAULT_TEXTS } from '../app/shared/rules/fault-texts';

const TRANSLATIONS = {
  en: undefined,
  es: { library: HANOI_ES, embed: embedEs, faults: faultsEs },
  zh: { library: HANOI_ZH, embed: embedZh, faults: faultsZh },
} satisfies Record<LanguageCode, unknown>;

/**
 * Provides translated texts for one element, since each element on a page can have its own
 * language. `injectCode` runs in an injection context.
 */
export function provideLanguage(injectCode: () => Signal<LanguageCode>): Provider[] {
  const translated = (
    token: InjectionToken<Signal<object>>,
    part: 'embed' | 'faults',
  ): Provider => ({
    provide: token,
    useFactory: () => {
      const [code, english] = [injectCode(), inject(token, { skipSelf: true })];
      return computed(() => TRANSLATIONS[code()]?.[part] ?? english());
    },
  });
  const library = withTexts(() => {
    const code = injectCode();
    return () => TRANSLATIONS[code()]?.library;
  });
  return [translated(EMBED_TEXTS, 'embed'), translated(FAULT_TEXTS, 'faults'), library.providers];
}
