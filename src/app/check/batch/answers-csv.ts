import { formatCsv } from 'ngx-hanoi/batch';
import type { Answer } from './answer';

/** For programs as well as people, so they are the same in every language. */
const TITLES = [
  'file',
  'row',
  'id',
  'verdict',
  'disks',
  'moves',
  'first_illegal_move',
  'doubts',
  'message',
];

export function answersCsv(answers: readonly Answer[]): string {
  return formatCsv([
    TITLES,
    ...answers.map(({ file, row, id, verdict, disks, moveCount, illegalMove, doubts, message }) => [
      file,
      row,
      id,
      verdict,
      disks,
      moveCount,
      illegalMove,
      doubts.join('\n'),
      message,
    ]),
  ]);
}
