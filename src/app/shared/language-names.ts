import type { LanguageCode } from './language';

/**
 * Each language's name in that language, so that users can find theirs whatever the app is set to.
 */
export const LANGUAGE_NAMES: Record<LanguageCode, string> = {
  en: 'English',
  es: 'Español',
  zh: '简体中文',
};
