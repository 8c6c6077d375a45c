import { checkMoves, type MoveFault } from 'ngx-hanoi/core';
import type { Deed, Trial } from '../run/recording';

export interface PrintedMoves {
  /** The program's deeds, with a move after each print that names one. */
  readonly deeds: readonly Deed[];
  /** Why the last of those moves is illegal. */
  readonly fault?: MoveFault;
  readonly isUnread?: boolean;
}

/** Has the checker read a program's output, for one that never calls `move`. */
export function readPrintedMoves(
  deeds: readonly Deed[],
  trial: Trial,
  output: string,
): PrintedMoves {
  const { note, reading, moveCount, legalMoves = '', verdict, fault } = checkMoves(output, trial);
  // Other names are those of variables that were printed as text.
  if (!reading?.pegNames.every((name) => /^[A-C\d]$/i.test(name)))
    return loneMove(deeds, trial, output);
  const pairs = legalMoves.match(/../g) ?? [];
  const moves = [
    ...pairs,
    ...(verdict === 'illegal' ? [fault ? fault.from + fault.to : 'AA'] : []),
  ];

  // The checker lists only the first lines that it passed over, so the others are known by their shape.
  const remarks = new Set(['', ...reading.passedOver.map(({ text }) => shapeOf(text))]);
  const moveLines = output
    .split('\n')
    .flatMap((text, index) => (remarks.has(shapeOf(text)) ? [] : index + 1))
    .filter((line) => line >= reading.firstLine && line <= reading.lastLine);
  // Where a line is not one move, the moves are made when all has been printed.
  const isLineByLine = moveLines.length === moveCount;
  const lastPrint = deeds.findLast(({ kind }) => kind === 'print');

  let [lines, made] = [0, 0];
  const withMoves = deeds.flatMap((deed): Deed[] => {
    if (deed.kind !== 'print') return [deed];
    lines += deed.text.split('\n').length - 1;
    const isDue = (): boolean => deed === lastPrint || (isLineByLine && moveLines[made] <= lines);
    const due: Deed[] = [deed];
    while (made < moves.length && isDue())
      due.push({ kind: 'move', args: [...moves[made++]], line: deed.line });
    return due;
  });
  return { deeds: withMoves, fault: verdict === 'illegal' ? (note as MoveFault) : undefined };
}

/** The checker knows some wordings only by their repeating, which one disk's move does not. */
function loneMove(deeds: readonly Deed[], { disks, from }: Trial, output: string): PrintedMoves {
  const pegs = disks === 1 ? output.match(/\b[A-C]\b/g) : null;
  if (!pegs) return { deeds, isUnread: true };
  const at = deeds.findLastIndex(({ kind }) => kind === 'print');
  const move = { kind: 'move', args: [from, ...pegs].slice(-2), line: deeds[at].line } as const;
  return { deeds: deeds.toSpliced(at + 1, 0, move) };
}

function shapeOf(line: string): string {
  return line.trim().replace(/-?\d+|\b[A-C]\b/g, '#');
}
