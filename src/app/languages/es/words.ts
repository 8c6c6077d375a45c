import { formatsFor } from 'ngx-hanoi/locales';

export const { number, decimal, either, plural } = formatsFor('es');

export const counted = (count: number | bigint, one: string, other = `${one}s`): string =>
  `${number(count)} ${plural(count, { one, other })}`;

export const moves = (count: number | bigint): string => counted(count, 'movimiento');
export const disks = (count: number): string => counted(count, 'disco');

export const all = (items: readonly string[]): string => new Intl.ListFormat('es').format(items);
export const quoted = (text: string): string =>
  `«${text.length > 60 ? `${text.slice(0, 60)}…` : text}»`;
