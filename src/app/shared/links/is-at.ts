import type { Signal } from '@angular/core';
import { isActive, type Router } from '@angular/router';

/** Whether a page is on show. A puzzle link's query does not make it another page. */
export function isAt(router: Router, link: string): Signal<boolean> {
  return isActive(link, router, { paths: 'exact', queryParams: 'ignored' });
}
