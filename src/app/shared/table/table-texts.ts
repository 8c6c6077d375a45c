import { defineTexts } from '../texts';

const count = new Intl.NumberFormat('en');

export const TABLE_TEXTS = defineTexts('table', {
  sort: 'Sort',
  pagesOf: (table: string): string => `${table}: pages`,
  paginator: {
    firstPageLabel: 'First page',
    previousPageLabel: 'Previous page',
    nextPageLabel: 'Next page',
    lastPageLabel: 'Last page',
  },
  range: (first: number, last: number, total: number): string =>
    `${count.format(first)}–${count.format(last)} of ${count.format(total)}`,
});
