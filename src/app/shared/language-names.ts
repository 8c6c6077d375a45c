import type { LanguageCode } from './language';

/** Each in its own words, for a reader who cannot read the rest. */
export const LANGUAGE_NAMES: Record<LanguageCode, string> = {
  en: 'English',
  es: 'Español',
  zh: '简体中文',
};
