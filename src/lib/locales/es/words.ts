import type { DiskMove } from 'ngx-hanoi/core';
import { formatsFor } from '../formats';

export const { number, decimal, either, plural } = formatsFor('es');

export const counted = (count: number | bigint, one: string, other = `${one}s`): string =>
  `${number(count)} ${plural(count, { one, other })}`;

export const moves = (count: number | bigint): string => counted(count, 'movimiento');

export const move = ({ disk, from, to }: DiskMove): string => `Disco ${disk}: ${from} → ${to}`;
