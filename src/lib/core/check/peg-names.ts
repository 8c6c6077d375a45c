import type { Column } from './columns';
import { Refusal } from './refusal';
import { pegWords } from './vocabulary';

/** What a list calls its pegs. */
export interface PegNaming {
  readonly names: readonly [string, string, string];
  /** The value that stands for each of A, B and C, or -1 for a peg that no move names. */
  readonly values: readonly number[];
  /** False when the names have no order of their own, so that A is where the first move starts. */
  readonly isOrdered: boolean;
}

const ALPHABETS = [
  'abc',
  'xyz',
  'pqr',
  'lmr',
  'lcr',
  'абв',
  'авс',
  'sad',
  'sat',
  'std',
  'shd',
  'sid',
  'sht',
  'sme',
  'oad',
] as const;

/** Puts the pegs of a list in order. `words` are the names that the values index, if not numbers. */
export function namePegs(
  columns: readonly Column[],
  words: readonly string[] | undefined,
  lineOf: (move: number) => number,
): PegNaming {
  const used: number[] = [];
  for (let move = 0; move < columns[0].length && used.length < 10; move++) {
    for (const column of columns) if (!used.includes(column[move])) used.push(column[move]);
  }
  const nameOf = (value: number): string => words?.[value] ?? `${value}`;
  const stranger = (among: readonly number[]): Refusal => {
    const countOf = (value: number): number =>
      columns.reduce((sum, column) => sum + column.filter((each) => each === value).length, 0);
    const value = among.reduce((rarest, next) =>
      countOf(next) <= countOf(rarest) ? next : rarest,
    );
    const line = lineOf(
      columns[0].findIndex((_, move) => columns.some((column) => column[move] === value)),
    );
    const cause = `Line ${line} names "${nameOf(value)}", which does not fit a set of three pegs`;
    return new Refusal(`${cause}, such as A to C, 1 to 3 or 0 to 2.`, line);
  };

  if (!words) {
    const tooHigh = used.filter((value) => value > 3);
    if (tooHigh.length > 0) throw stranger(tooHigh);
    if (used.includes(0) && used.includes(3)) throw stranger([0, 3]);
    const values = used.includes(0) ? [0, 1, 2] : [1, 2, 3];
    return { names: [`${values[0]}`, `${values[1]}`, `${values[2]}`], values, isOrdered: true };
  }
  const lower = used.map((value) => nameOf(value).toLowerCase());
  const alphabet = ALPHABETS.find((letters) => lower.every((name) => [...letters].includes(name)));
  const known = pegWords();
  let places = lower.map((name) => (alphabet ? alphabet.indexOf(name) : (known.get(name) ?? -1)));
  const outsiders = used.filter((_, at) => !/^[abc]$/.test(lower[at]));
  if (!alphabet && outsiders.length === 1 && used.length >= 3) throw stranger(outsiders);
  if (used.length > 3) throw stranger(used);

  const isOrdered = !places.includes(-1) && new Set(places).size === places.length;
  if (!isOrdered) {
    const home = places.filter((place) => place === 0).length === 1 ? places.indexOf(0) : 0;
    places = used.map((_, at) => (at === home ? 0 : at < home ? at + 1 : at));
  }
  const values = [0, 1, 2].map((place) => used[places.indexOf(place)] ?? -1);
  const [a, b, c] = values.map((value, place) =>
    value >= 0 ? nameOf(value) : (alphabet?.[place].toUpperCase() ?? 'unnamed'),
  );
  return { names: [a, b, c], values, isOrdered };
}
