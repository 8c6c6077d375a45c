import type { DiskMove } from 'ngx-hanoi/core';

export const number = (count: number | bigint): string => count.toLocaleString('zh');

export const seconds = (milliseconds: number, digits: number): string =>
  `${(milliseconds / 1000).toLocaleString('zh', { minimumFractionDigits: digits, maximumFractionDigits: digits })} 秒`;

export const either = (items: readonly string[]): string => items.join(' 或 ');

export const moves = (count: number | bigint): string => `${number(count)} 步`;

export const move = ({ disk, from, to }: DiskMove): string => `${disk} 号盘：${from} → ${to}`;
