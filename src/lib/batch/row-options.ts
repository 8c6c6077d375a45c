import { RULES, type CheckOptions, type Position, type Rules } from 'ngx-hanoi/core';
import { InputError } from './input-error';
import type { Row } from './row';

const DISKS = /^disks$/i;
const DISKS_OTHERWISE = /(?:^|\.)(?:(?:n|num|number of)[_ ]?)?dis[kc](?:s|[_ ]?count)$/i;
const PEGS = /^(?:(?:n|num|number of)[_ ]?)?pegs$/i;

const numberOf = (text?: string): number => Number(text?.normalize('NFKC').replace(',', '.'));

/** The value of the first field whose name fits. */
export function valueOf({ values }: Row, name: RegExp): string | undefined {
  for (const [field, value] of values) if (name.test(field) && value.trim()) return value.trim();
  return undefined;
}

/** The options with the row's own puzzle laid over them. Throws an `InputError`. */
export function rowOptions(row: Row, options: CheckOptions): CheckOptions {
  const stated = valueOf(row, DISKS) ?? valueOf(row, DISKS_OTHERWISE);
  const disks = numberOf(stated);
  if (stated && !Number.isInteger(disks))
    throw new InputError({ code: 'bad-row-disks', value: stated.slice(0, 80) });
  // Columns with the other names may be about something else, such as a time or a sender.
  const pegs = numberOf(valueOf(row, PEGS));
  const rule = RULES.find((name) => name === valueOf(row, /^rule$/i)?.toLowerCase());
  const own = {
    ...options,
    ...(stated && { disks }),
    // The checker refuses a number of pegs that it does not know.
    ...(Number.isInteger(pegs) && { pegs: pegs as Rules['pegs'] }),
    ...(rule && { rule }),
  };
  for (const [position, peg] of [
    ['start', 'from'],
    ['goal', 'to'],
  ] as const) {
    const letters = valueOf(row, new RegExp(`^(?:${position}|${peg})$`, 'i'))?.toUpperCase() ?? '';
    if (!/^[A-E]{1,64}$/.test(letters)) continue;
    own[peg] = letters.length === 1 ? letters : undefined;
    own[position] = letters.length === 1 ? undefined : (letters as Position);
  }
  return own;
}
