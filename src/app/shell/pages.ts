import { inject, type Signal } from '@angular/core';
import { isActive, Router } from '@angular/router';

/** The pages that the navigation offers after Play, in its order. Each is at its name's address. */
const PAGES = ['progress', 'learn', 'sets', 'check'] as const;

export interface Page {
  readonly name: (typeof PAGES)[number];
  readonly link: string;
  readonly isCurrent: Signal<boolean>;
}

/** A puzzle link's query does not make the Play page another page. */
export const SAME_PAGE = {
  paths: 'exact',
  queryParams: 'ignored',
  matrixParams: 'ignored',
  fragment: 'ignored',
} as const;

export function injectPages(): readonly Page[] {
  const router = inject(Router);
  return PAGES.map((name) => ({
    name,
    link: `/${name}`,
    isCurrent: isActive(`/${name}`, router, SAME_PAGE),
  }));
}
