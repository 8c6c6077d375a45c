/** The pages that the navigation offers after Play, in its order. */
export const PAGES = [
  { name: 'progress', link: '/progress' },
  { name: 'learn', link: '/learn' },
  { name: 'sets', link: '/sets' },
  { name: 'check', link: '/check' },
] as const;

export type PageName = 'play' | (typeof PAGES)[number]['name'];

/** A puzzle link's query does not make the Play page another page. */
export const SAME_PAGE = {
  paths: 'exact',
  queryParams: 'ignored',
  matrixParams: 'ignored',
  fragment: 'ignored',
} as const;
