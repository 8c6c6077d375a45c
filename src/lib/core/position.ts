import { assertDiskCount, assertThreePegs, listPegs } from './assertions';
import { isPeg, PEGS, type Peg } from './peg';
import { PuzzleError } from './puzzle-error';

/** Where every disk is. It is immutable, and equal positions are `===`. */
export type Position = string & { readonly __brand: 'Position' };

/**
 * Reads one peg letter per disk, largest disk first: `ABB` has disk 3 on A and the others on B.
 * Case and surrounding space do not matter. Throws an error that names the cause.
 */
export function parsePosition(text: string): Position {
  if (/^\s*[a-e]+\s*$/i.test(text)) {
    assertThreePegs([text.trim().toUpperCase()], 'parsePositionOn(pegs, text)');
  }
  return parsePositionOn(PEGS, text);
}

/** `parsePosition`, for a board with these pegs. */
export function parsePositionOn(pegs: readonly Peg[], text: string): Position {
  if (typeof text !== 'string') {
    throw new TypeError(`A position is text such as "ABB", not ${String(text)}.`);
  }
  const letters = [...text.trim()];
  const fault = letters.findIndex((letter) => !isPeg(letter.toUpperCase(), pegs));
  if (fault >= 0) {
    throw new PuzzleError(
      `A position has only the letters ${listPegs(pegs)}, but character ${fault + 1} is "${letters[fault]}".`,
      { code: 'bad-letter', pegs, place: fault + 1, letter: letters[fault] },
    );
  }
  if (letters.length === 0)
    throw new PuzzleError('A position cannot be empty: it needs a disk.', {
      code: 'empty-position',
    });
  assertDiskCount(letters.length);
  return letters.join('').toUpperCase() as Position;
}

/** The text that `parsePosition` reads. */
export function formatPosition(position: Position): string {
  return position;
}

/** All of `disks` disks on one peg. */
export function tower(disks: number, peg: Peg): Position {
  assertDiskCount(disks);
  return peg.repeat(disks) as Position;
}

/** How many disks a position has. */
export function diskCount(position: Position): number {
  return position.length;
}

/** The peg that a disk is on. */
export function pegOf(position: Position, disk: number): Peg {
  return position[position.length - disk] as Peg;
}

/** The smallest disk on a peg, or `undefined` if the peg is empty. */
export function topDisk(position: Position, peg: Peg): number | undefined {
  const index = position.lastIndexOf(peg);
  return index < 0 ? undefined : position.length - index;
}

/** The disks on a peg, from the bottom up. */
export function disksOn(position: Position, peg: Peg): number[] {
  return [...position].flatMap((letter, index) => (letter === peg ? position.length - index : []));
}

/** The position with one disk put on a peg, whether or not a move could take it there. */
export function withDiskOn(position: Position, disk: number, peg: Peg): Position {
  const index = position.length - disk;
  return (position.slice(0, index) + peg + position.slice(index + 1)) as Position;
}
