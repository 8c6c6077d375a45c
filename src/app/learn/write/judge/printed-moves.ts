import { checkMoves, type CheckNote, type MoveFault } from 'ngx-hanoi/core';
import type { Deed, Trial } from '../run/recording';

export interface PrintedMoves {
  /** The program's deeds, with a move after each print that names one. */
  readonly deeds: readonly Deed[];
  /** Why the last of those moves is illegal. */
  readonly fault?: MoveFault;
  /** Why no moves could be read. */
  readonly refusal?: CheckNote;
}

/** Has the checker read a program's output, for one that never calls `move`. */
export function readPrintedMoves(
  deeds: readonly Deed[],
  trial: Trial,
  output: string,
): PrintedMoves {
  const { note, reading, moveCount, legalMoves = '', verdict, fault } = checkMoves(output, trial);
  if (!reading) return { deeds, refusal: note };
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

function shapeOf(line: string): string {
  return line.trim().replace(/-?\d+|\b[A-C]\b/g, '#');
}
