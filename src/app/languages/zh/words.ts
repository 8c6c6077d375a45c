import { formatsFor } from 'ngx-hanoi/locales';

export const { number, decimal } = formatsFor('zh');

export const moves = (count: number | bigint): string => `${number(count)} 步`;
export const disks = (count: number): string => `${number(count)} 个圆盘`;

export const either = (items: readonly string[]): string => items.join(' 或 ');
export const all = (items: readonly string[]): string => new Intl.ListFormat('zh').format(items);
export const quoted = (text: string): string =>
  `“${text.length > 60 ? `${text.slice(0, 60)}…` : text}”`;
