import { DOCUMENT, inject } from '@angular/core';

/** Gives a page's whole address, in the form that no host redirects. `query` has its `?`. */
export function injectAddressOf(): (page: string, query?: string) => string {
  const document = inject(DOCUMENT);
  return (page, query = '') => new URL(`${page}/${query}`, document.baseURI).href;
}
