import { Refusal } from '../refusal';
import { WORDS } from '../wording';
import type { Clause } from './clauses';
import type { Entry } from './entries';
import { PLACE_OF } from './vocabulary';

export const UNNAMED = 255;

/** A list in the engine's terms: pegs from 0 to 2 and disks from 1, or `UNNAMED`. */
export interface Moves {
  readonly from: Uint8Array;
  readonly to: Uint8Array;
  readonly disk: Uint8Array;
  /** What the text calls A, B and C. */
  readonly names: readonly [string, string, string];
  /** False if the names have no order of their own, so that A is where the first move starts. */
  readonly isOrdered: boolean;
  /** The text's number for the smallest disk. */
  readonly smallestDisk: 0 | 1;
  lineOf(move: number): number;
}

const ALPHABETS = 'abc xyz pqr lmr lcr абв авс sad sat std shd sid sht sme oad'.split(' ');

export function toMoves(entries: readonly Entry[], clauses: readonly Clause[]): Moves {
  const lineOf = (move: number): number => clauses[entries[move].at].line.number;
  const uses = new Map<string, { count: number; move: number }>();
  let smallestDisk: 0 | 1 = 1;
  const note = (name: string, move: number): void => {
    const use = uses.get(name) ?? { count: 0, move };
    if (use.count++ === 0) uses.set(name, use);
  };
  for (let move = 0; move < entries.length && uses.size <= 20; move++) {
    const { from, to, disk } = entries[move];
    if (to === '') throw new Refusal(WORDS.leap(lineOf(move)), lineOf(move));
    if (disk === 0) smallestDisk = 0;
    if (from !== undefined) note(from, move);
    note(to, move);
  }

  const written = [...uses.keys()];
  const order = orderOf([...new Set(written.map((name) => name.toLowerCase()))]);
  if (!order) {
    const [name, { move }] = [...uses].reduce((rarest, next) =>
      next[1].count <= rarest[1].count ? next : rarest,
    );
    throw new Refusal(WORDS.strangePeg(lineOf(move), name), lineOf(move));
  }
  const places = new Map(written.map((name) => [name, order.names.indexOf(name.toLowerCase())]));
  const [a, b, c] = order.names.map(
    (lower) => written.find((name) => name.toLowerCase() === lower) ?? lower.toUpperCase(),
  );
  const [from, to, disk] = [0, 1, 2].map(() => new Uint8Array(entries.length));
  entries.forEach((entry, move) => {
    from[move] = places.get(entry.from ?? '') ?? UNNAMED;
    to[move] = places.get(entry.to) ?? UNNAMED;
    disk[move] =
      entry.disk === undefined ? UNNAMED : Math.min(entry.disk + 1 - smallestDisk, UNNAMED - 1);
  });
  return { from, to, disk, names: [a, b, c], isOrdered: order.isOrdered, smallestDisk, lineOf };
}

/** The names of the three pegs, given those that are used, in the order of their first use. */
function orderOf(used: readonly string[]): { names: string[]; isOrdered: boolean } | undefined {
  if (used.length > 3) return undefined;
  if (used.every((name) => /^\d+$/.test(name))) {
    const [low, high] = [Math.min(...used.map(Number)), Math.max(...used.map(Number))];
    const first = high <= 3 ? Math.min(low, 1) : low;
    const fits = high <= first + 2 && (high <= 3 || used.length === 3);
    return fits
      ? { names: [0, 1, 2].map((place) => String(first + place)), isOrdered: true }
      : undefined;
  }
  const alphabet = ALPHABETS.find((letters) => used.every((name) => [...letters].includes(name)));
  if (alphabet) return { names: [...alphabet], isOrdered: true };
  if (used.filter((name) => /^[abc]$/.test(name)).length === 2) return undefined;

  const byPlace = [0, 1, 2].map((place) => used.filter((name) => PLACE_OF.get(name) === place));
  const isOrdered = byPlace.filter((names) => names.length === 1).length === used.length;
  const home = byPlace[0].length === 1 ? byPlace[0][0] : used[0];
  const names = isOrdered
    ? byPlace.map((each) => each.at(0))
    : [home, ...used.filter((name) => name !== home)];
  return { names: [0, 1, 2].map((place) => names[place] ?? 'abc'[place]), isOrdered };
}

/** The largest disk named or, if more, the most disks that are ever away from the start. */
export function disksUsed({ from, to, disk }: Moves, home: number): number {
  let [away, most, largest, isAllNamed] = [0, 1, 1, true];
  for (let move = 0; move < to.length; move++) {
    if (disk[move] === UNNAMED) isAllNamed = false;
    else largest = Math.max(largest, disk[move]);
    if (from[move] === home) most = Math.max(most, ++away);
    if (to[move] === home) away--;
  }
  return isAllNamed ? largest : Math.max(largest, most);
}
