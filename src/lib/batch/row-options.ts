import { parsePosition, type CheckOptions } from 'ngx-hanoi/core';
import { InputError } from './input-error';
import type { Row } from './row';
import { WORDS } from './wording';

const DISKS = /^disks$/i;
const DISKS_OTHERWISE = /(?:^|\.)(?:(?:n|num|number of)[_ ]?)?dis[kc](?:s|[_ ]?count)$/i;

/** The value of the first field whose name fits. */
export function valueOf({ values }: Row, name: RegExp): string | undefined {
  for (const [field, value] of values) if (name.test(field) && value.trim()) return value.trim();
  return undefined;
}

/** The options with the row's own puzzle laid over them. Throws an `InputError`. */
export function rowOptions(row: Row, options: CheckOptions): CheckOptions {
  const stated = valueOf(row, DISKS) ?? valueOf(row, DISKS_OTHERWISE);
  const disks = Number(stated?.normalize('NFKC').replace(',', '.'));
  if (stated && !Number.isInteger(disks)) throw new InputError(WORDS.badDisks(stated));
  const own = { ...options, ...(stated && { disks }) };
  for (const [position, peg] of [
    ['start', 'from'],
    ['goal', 'to'],
  ] as const) {
    // Columns with these names may be about something else, such as a time or a sender.
    const letters = valueOf(row, new RegExp(`^(?:${position}|${peg})$`, 'i'))?.toUpperCase() ?? '';
    if (!/^[ABC]{1,64}$/.test(letters)) continue;
    own[peg] = letters.length === 1 ? letters : undefined;
    own[position] = letters.length === 1 ? undefined : parsePosition(letters);
  }
  return own;
}
