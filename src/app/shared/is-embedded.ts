import { Location } from '@angular/common';
import { inject } from '@angular/core';

/**
 * Whether this page is `/embed`, which uses no player profile. The answer never changes, because
 * entering or leaving `/embed` takes a full page load.
 */
export function injectIsEmbedded(): boolean {
  return /^\/embed\/?(\?|$)/.test(inject(Location).path());
}
