import { classifyColumns, type Column } from './columns';
import { lastList } from './last-list';
import { Lines } from './lines';
import type { MoveList } from './list-model';
import { findOwnNames } from './own-names';
import { namePegs, type PegNaming } from './peg-names';
import { Refusal } from './refusal';
import { Tokenizer } from './tokenizer';
import { Transcript } from './transcript';

/** The moves of a text, with pegs from 0 and disks from 1. */
export interface ReadMoves {
  readonly transcript: Transcript;
  readonly count: number;
  readonly from?: Column;
  readonly to: Column;
  readonly disk?: Column;
  /** The number that the text gives to the smallest disk. */
  readonly smallestDisk: number;
  readonly naming: PegNaming;
  readonly lineOf: (move: number) => number;
}

/** Reads the last list of a text, or throws a `Refusal`. The rules of the game play no part. */
export function readMoves(text: string, onAdvance: (offset: number) => void): ReadMoves {
  const lines = new Lines(isJoinedDigits(text) ? text.replace(/\b(\d)(\d)\b/g, '$1>$2') : text);
  const read = (names?: string[]): ReadMoves =>
    movesOf(new Transcript(lines, new Tokenizer(names), onAdvance));
  const names = findOwnNames(lines);
  const isKnown = (name: string): boolean => !!new Tokenizer().cut(name.toUpperCase())[0]?.family;
  const isLetters = names?.every((name) => /^[d-z]$/.test(name));
  try {
    const moves = read();
    // A lone move beside three words that take turns is a chance match.
    if (moves.count > 2 || !names || (names.every(isKnown) && !isLetters)) return moves;
  } catch (error) {
    if (!(error instanceof Refusal) || !names || (names.every(isKnown) && !isLetters)) throw error;
  }
  return read(names);
}

/** Whether the text is only pairs such as "13 12 32". */
function isJoinedDigits(text: string): boolean {
  return (
    /^\W{0,9}[0-3]{2}\W+[0-3]{2}\b/.test(text.slice(0, 40)) &&
    !/[^0-3\s,;[\]"']|\b\d\b|\d{3}/.test(text)
  );
}

function movesOf(transcript: Transcript): ReadMoves {
  const list = lastList(transcript);
  const lineOf = (move: number): number => transcript.lineOf(list.entry(move));
  const columns = classifyColumns(transcript, list);
  const words = list.model.hasNamedPegs ? transcript.names : undefined;
  const naming = namePegs(columns.from ? [columns.from, columns.to] : [columns.to], words, lineOf);
  const toPegs = (column: Column): Column => column.map((value) => naming.values.indexOf(value));
  const smallestDisk = columns.disk?.includes(0) ? 0 : 1;
  const moves = {
    transcript,
    count: list.length,
    from: columns.from && toPegs(columns.from),
    to: toPegs(columns.to),
    disk: columns.disk?.map((disk) => disk + 1 - smallestDisk),
    smallestDisk,
    naming,
    lineOf,
  };
  refuseOtherConventions(moves, list);
  return moves;
}

/** Some lists follow a convention of their own throughout. To call them illegal would mislead. */
function refuseOtherConventions(moves: ReadMoves, { model }: MoveList): void {
  const { from, to, disk, count, naming } = moves;
  const line = moves.lineOf(0);
  if (!from && !naming.isOrdered) {
    throw new Refusal('The moves do not say which peg each disk leaves.', line);
  }
  if (count < 3) return;
  const isLargestFirst =
    disk?.includes(1) &&
    disk.every((each, move) => (move % 2 === 0 ? each === disk[0] : each < disk[0]));
  if (isLargestFirst) {
    throw new Refusal(
      'The disks seem to be numbered from the largest. Number them from the smallest.',
      line,
    );
  }
  if (
    !model.hasDirection &&
    model.words.length > 1 &&
    to[0] === 0 &&
    to[1] === 0 &&
    from?.[0] !== 0
  ) {
    throw new Refusal(
      'It is unclear whether each move names its source or its target first.',
      line,
    );
  }
}
