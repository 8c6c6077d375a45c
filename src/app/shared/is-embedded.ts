import { Location } from '@angular/common';
import { inject } from '@angular/core';

/** Whether this is `/embed`, which knows no player. Only a page load leads to it, or away from it. */
export function injectIsEmbedded(): boolean {
  return /^\/embed\/?(\?|$)/.test(inject(Location).path());
}
