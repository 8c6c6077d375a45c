import { DOCUMENT, inject } from '@angular/core';

/** Some servers refuse a URL of over 2,048 characters. What follows `#` is never sent to them. */
export const LONGEST_ADDRESS = 2000;
/** In a URL that is too long, at most this many characters of the query stay before the `#`. */
const SHORT_QUERY = 200;

const PUNCTUATION = '.,;:!?\'"…’”。，、；：！？';
const [OPENING, CLOSING] = ['([{<（【「', ')]}>）】」'];

/**
 * Returns a function that builds a page's absolute URL, with a trailing slash so that servers do
 * not redirect it. `query` includes its `?`.
 */
export function injectAddressOf(): (page: string, query?: string) => string {
  const document = inject(DOCUMENT);
  return (page, query = '') => formatAddress(new URL(`${page}/`, document.baseURI).href + query);
}

/**
 * Formats a URL so that any server accepts it, and `parseAddress` reads it back unchanged. In a
 * long URL, most parameters move after `#`. They stay in order, because detecting a truncated link
 * depends on that.
 */
export function formatAddress(address: string, longest = LONGEST_ADDRESS): string {
  const start = address.indexOf('?');
  if (start < 0 || address.includes('#')) return address;
  const last = [...parametersOf(address.slice(start))].at(-1)?.[1] ?? '';
  const whole = trimPunctuation(last) === last ? address : `${address}&`;
  if (whole.length <= longest) return whole;
  const split = Math.max(start, whole.lastIndexOf('&', start + SHORT_QUERY));
  return `${whole.slice(0, split)}#${whole.slice(split + 1)}`;
}

/**
 * Parses a URL as people paste it. Parameters may follow `?`, `#` or both. A stray `%` is
 * tolerated, and trailing punctuation from the surrounding sentence is removed. A final `&` marks
 * such punctuation as part of the last value.
 */
export function parseAddress(address: string): { path: string; query: URLSearchParams } {
  const [, path, search = '', hash = ''] =
    /^([^?#]*)(?:\?([^#]*))?(?:#(.*))?$/s.exec(address) ?? [];
  const text = hash.includes('=') ? `${search}&${hash}` : search;
  const pairs = [...parametersOf(text)];
  const last = pairs.at(-1);
  if (last && !text.endsWith('&')) last[1] = trimPunctuation(last[1]);
  return {
    path: escapeStrayPercents(text ? path : trimPunctuation(path)),
    query: new URLSearchParams(pairs),
  };
}

function parametersOf(query: string): URLSearchParams {
  return new URLSearchParams(escapeStrayPercents(query));
}

function escapeStrayPercents(text: string): string {
  return text.replace(/(?:%[\da-f]{2})+|%/gi, (escapes) => {
    try {
      decodeURIComponent(escapes);
      return escapes;
    } catch {
      return escapes.replaceAll('%', '%25');
    }
  });
}

/** Removes trailing punctuation, except a closing bracket whose opening bracket is in the text. */
function trimPunctuation(text: string): string {
  const strays = [...CLOSING].filter((_, at) => !text.includes(OPENING[at])).join('');
  let end = text.length;
  while (end > 0 && (PUNCTUATION + strays).includes(text[end - 1])) end--;
  return text.slice(0, end);
}
