import { PEG_COUNTS, type Rules } from '../../rule';
import { Refusal } from '../refusal';
import type { Clause } from './clauses';
import type { Entry } from './entries';
import { orderOf } from './peg-order';

export const UNNAMED = 255;

/** A list in the engine's terms: pegs from 0 and disks from 1, or `UNNAMED`. */
export interface Moves {
  readonly from: Uint8Array;
  readonly to: Uint8Array;
  readonly disk: Uint8Array;
  /** What the text calls each peg. */
  readonly names: readonly string[];
  /** False if the names have no order of their own, so that A is where the first move starts. */
  readonly isOrdered: boolean;
  /** The text's number for the smallest disk. */
  readonly smallestDisk: 0 | 1;
  lineOf(move: number): number;
  readonly isUndo: (move: number) => boolean;
}

/** `asked` are the question's names for pegs, which may be those that no move touches. */
export function toMoves(
  entries: readonly Entry[],
  clauses: readonly Clause[],
  pegs: Rules['pegs'],
  asked: readonly string[] = [],
): Moves {
  const lineOf = (move: number): number => clauses[entries[move].at].line.number;
  const isUndo = (move: number): boolean => !!clauses[entries[move].at].line.isUndo;
  const uses = new Map<string, { count: number; move: number }>();
  let smallestDisk: 0 | 1 = 1;
  const note = (name: string, move: number): void => {
    const use = uses.get(name) ?? { count: 0, move };
    if (use.count++ === 0) uses.set(name, use);
  };
  for (let move = 0; move < entries.length && uses.size <= 20; move++) {
    const { from, to, disk } = entries[move];
    if (to === '') throw new Refusal({ code: 'leap', line: lineOf(move) });
    if (disk === 0) smallestDisk = 0;
    if (from !== undefined) note(from, move);
    note(to, move);
  }

  const written = [...uses.keys()];
  const used = [...new Set(written.map((name) => name.toLowerCase()))];
  for (const name of asked.map((each) => each.toLowerCase())) {
    const [own, wider] = [orderOf(used, pegs), orderOf([...used, name], pegs)];
    const fits = own?.isOrdered ? wider?.isOrdered : own && wider && name.length > 1;
    if (fits && !used.includes(name)) used.push(name);
  }
  const order = orderOf(used, pegs);
  if (!order) {
    const needed = PEG_COUNTS.find((count) => count > pegs && orderOf(used, count));
    const further = (needed && orderOf(used, needed)?.names.slice(-1)) ?? [];
    const [name, { move }] =
      [...uses].find(([each]) => further.includes(each.toLowerCase())) ??
      [...uses].reduce((rarest, next) => (next[1].count <= rarest[1].count ? next : rarest));
    const code = needed ? 'more-pegs' : 'strange-peg';
    throw new Refusal({ code, line: lineOf(move), name, pegs: needed ?? pegs });
  }
  const places = new Map(written.map((name) => [name, order.names.indexOf(name.toLowerCase())]));
  const names = order.names.map(
    (lower) =>
      written.find((name) => name.toLowerCase() === lower) ??
      (lower.length > 1 ? lower : lower.toUpperCase()),
  );
  const [from, to, disk] = [0, 1, 2].map(() => new Uint8Array(entries.length));
  entries.forEach((entry, move) => {
    from[move] = places.get(entry.from ?? '') ?? UNNAMED;
    to[move] = places.get(entry.to) ?? UNNAMED;
    disk[move] =
      entry.disk === undefined ? UNNAMED : Math.min(entry.disk + 1 - smallestDisk, UNNAMED - 1);
  });
  return { from, to, disk, names, isOrdered: order.isOrdered, smallestDisk, lineOf, isUndo };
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
