import type { DiskMove } from 'ngx-hanoi/core';

export type Count = number | bigint;

export const number = (count: Count): string => count.toLocaleString('es');

export const seconds = (milliseconds: number, digits: number): string =>
  `${(milliseconds / 1000).toLocaleString('es', { minimumFractionDigits: digits, maximumFractionDigits: digits })} s`;

export const either = (items: readonly string[]): string =>
  new Intl.ListFormat('es', { type: 'disjunction' }).format(items);

export const plural = (count: Count, one: string, many: string): string =>
  new Intl.PluralRules('es').select(Number(count)) === 'one' ? one : many;

export const counted = (count: Count, one: string, many = `${one}s`): string =>
  `${number(count)} ${plural(count, one, many)}`;

export const moves = (count: Count): string => counted(count, 'movimiento');

export const move = ({ disk, from, to }: DiskMove): string => `Disco ${disk}: ${from} → ${to}`;
