import { isPlatformServer } from '@angular/common';
import { inject, PLATFORM_ID } from '@angular/core';
import type { CanActivateFn } from '@angular/router';
import { firstKnownLanguage, Language } from '../shared/language';

/**
 * Sets the embed's language from the link or the browser, without using storage. If the translation
 * fails to load, the puzzle opens in English.
 */
export const setEmbedLanguage: CanActivateFn = async ({ queryParamMap }) => {
  if (isPlatformServer(inject(PLATFORM_ID))) return true;
  const code = firstKnownLanguage([queryParamMap.get('lang'), ...navigator.languages]);
  await inject(Language)
    .use(code ?? 'en')
    .catch(console.warn);
  return true;
};
