import { computed, DOCUMENT, inject, Injectable, signal } from '@angular/core';
import { HanoiIntl } from 'ngx-hanoi';
import type { Translation } from '../languages/translation';

/** The service worker knows these files by the start of their names. See ngsw-config.json. */
const LOADERS = {
  en: (): undefined => undefined,
  es: async (): Promise<Translation> => (await import('../languages/es/language-es')).SPANISH,
  zh: async (): Promise<Translation> => (await import('../languages/zh/language-zh')).CHINESE,
};

export type LanguageCode = keyof typeof LOADERS;
export const LANGUAGE_CODES = Object.keys(LOADERS) as LanguageCode[];

/** The language that the app speaks. English is built in, and any other is loaded when asked for. */
@Injectable({ providedIn: 'root' })
export class Language {
  private readonly intl = inject(HanoiIntl);
  private readonly root = inject(DOCUMENT).documentElement;
  private readonly spoken = signal<{ code: LanguageCode; texts?: Translation }>({ code: 'en' });
  private wanted: LanguageCode = 'en';

  /** For `Intl`. */
  readonly code = computed(() => this.spoken().code);
  /** Absent in English. */
  readonly translation = computed(() => this.spoken().texts);

  async speak(code: LanguageCode): Promise<void> {
    this.wanted = code;
    const texts = await LOADERS[code]();
    if (code !== this.wanted || code === this.code()) return;
    this.spoken.set({ code, texts });
    this.root.lang = code;
    const { changes } = this.intl;
    Object.assign(this.intl, texts?.library ?? new HanoiIntl(), { changes });
    changes.next();
  }
}
