import { firstKnownLanguage, type LanguageCode } from '../language';
import { parseAddress } from './address';

/**
 * The language that a URL's `lang` asks for. It is ignored in a link that opens a set for editing,
 * where `lang` is the set's language and not the app's.
 */
export function linkedLanguage(address = location.href): LanguageCode | undefined {
  const { path, query } = parseAddress(address);
  const isEditingSet = /\/sets\/?$/.test(path) && query.has('puzzles');
  return isEditingSet ? undefined : firstKnownLanguage([query.get('lang')]);
}
