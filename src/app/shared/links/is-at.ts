import type { Signal } from '@angular/core';
import { isActive, type Router } from '@angular/router';

/** Whether the router is at this page, ignoring query parameters. */
export function isAt(router: Router, link: string): Signal<boolean> {
  return isActive(link, router, { paths: 'exact', queryParams: 'ignored' });
}
