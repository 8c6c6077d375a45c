import type { DiskMove } from 'ngx-hanoi/core';
import { formatsFor } from '../formats';

export const { number, decimal } = formatsFor('zh');

/** Joins alternatives with "or". `Intl.ListFormat` would omit the spaces around peg letters. */
export const either = (items: readonly string[]): string => items.join(' 或 ');

export const moves = (count: number | bigint): string => `${number(count)} 步`;

export const move = ({ disk, from, to }: DiskMove): string => `${disk} 号盘：${from} → ${to}`;
