import { formatCount } from 'ngx-hanoi/core';
import { defineTexts } from '../texts';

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
    `${formatCount(first)}–${formatCount(last)} of ${formatCount(total)}`,
});
