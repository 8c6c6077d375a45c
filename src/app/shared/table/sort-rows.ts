import type { SortDirection } from '@angular/material/sort';

export type SortKey = number | string | undefined;

const names = new Intl.Collator(undefined, { numeric: true });

/** Empty cells come last in either direction, and ties keep their order. */
export function sortRows<Row>(
  rows: readonly Row[],
  keyOf: (row: Row) => SortKey,
  direction: SortDirection,
): readonly Row[] {
  if (!direction) return rows;
  const sign = direction === 'asc' ? 1 : -1;
  const compare = (one: SortKey, other: SortKey): number => {
    if (one === undefined || other === undefined) {
      return Number(one === undefined) - Number(other === undefined);
    }
    const isText = typeof one === 'string' || typeof other === 'string';
    return sign * (isText ? names.compare(`${one}`, `${other}`) : one - other);
  };
  return [...rows].sort((one, other) => compare(keyOf(one), keyOf(other)));
}
