import { computed, DOCUMENT, inject, Injectable, InjectionToken, signal } from '@angular/core';
import type { HanoiTexts } from 'ngx-hanoi/locales';

export const LANGUAGE_CODES = ['en', 'es', 'zh'] as const;
export type LanguageCode = (typeof LANGUAGE_CODES)[number];

/** The first supported language among the tags. Regions are ignored, so `es-MX` gives `es`. */
export function firstKnownLanguage(
  tags: readonly (string | null | undefined)[],
): LanguageCode | undefined {
  return tags
    .map((tag) => LANGUAGE_CODES.find((code) => code === tag?.toLowerCase().split(/[-_]/)[0]))
    .find(Boolean);
}

/** The parts of the app that have a dictionary. A translation must cover them all to compile. */
export type TextPart =
  | 'app'
  | 'menus'
  | 'gameMenu'
  | 'towers'
  | 'daily'
  | 'speed'
  | 'puzzles'
  | 'embed'
  | 'sharing'
  | 'progress'
  | 'learn'
  | 'course'
  | 'count'
  | 'write'
  | 'check'
  | 'notes'
  | 'make'
  | 'take'
  | 'collect'
  | 'setLink'
  | 'editor'
  | 'rules'
  | 'faults'
  | 'jobs'
  | 'table';

export interface Dictionaries extends Record<TextPart, unknown> {
  library: HanoiTexts;
}

export type TranslationLoaders = Record<Exclude<LanguageCode, 'en'>, () => Promise<Dictionaries>>;
export const TRANSLATIONS = new InjectionToken<TranslationLoaders>('TRANSLATIONS');

/** The app's current language. English is built in, and the others load on demand. */
@Injectable({ providedIn: 'root' })
export class Language {
  private readonly loaders = inject(TRANSLATIONS, { optional: true });
  private readonly root = inject(DOCUMENT).documentElement;
  private readonly current = signal<{ code: LanguageCode; texts?: Dictionaries }>({ code: 'en' });
  private wanted: LanguageCode = 'en';

  /** The current language's code, which is also a locale for `Intl`. */
  readonly code = computed(() => this.current().code);
  /** The current translation, or `undefined` for English. */
  readonly translation = computed(() => this.current().texts);

  async use(code: LanguageCode): Promise<void> {
    this.wanted = code;
    const texts = code === 'en' ? undefined : await this.loaders?.[code]();
    if (code !== this.wanted) return;
    this.current.set({ code, texts });
    // Setting it restyles the whole page, even to the same value.
    if (this.root.lang !== code) this.root.lang = code;
  }
}
