import { formatCsv, type CsvCell } from 'ngx-hanoi/batch';
import type { CheckNote } from 'ngx-hanoi/core';
import type { Answer } from './answer';
import { SERVICE_MODEL } from './groups';

/**
 * A batch's verdicts as CSV. Only the doubts and the message are translated, since programs read
 * the file too.
 */
export function answersCsv(answers: readonly Answer[], word: (note: CheckNote) => string): string {
  const columns: Record<string, (answer: Answer) => CsvCell> = {
    file: ({ file }) => file,
    row: ({ row }) => row,
    id: ({ id }) => id,
    verdict: ({ verdict }) => verdict,
    disks: ({ disks }) => disks,
    moves: ({ moveCount }) => moveCount,
    first_illegal_move: ({ illegalMove }) => illegalMove,
    doubts: ({ doubts }) => doubts.map((doubt) => word(doubt)).join('\n'),
    message: ({ note }) => word(note),
    code: ({ note }) => note.code,
    pegs: ({ rules }) => rules?.pegs,
    rule: ({ rules }) => rules?.rule,
    assisted: ({ assisted }) => (assisted === undefined ? undefined : Number(assisted)),
    assumed: ({ assumed }) => assumed?.join(' '),
    status: ({ status }) => status,
    model: ({ fields }) => String(fields?.['model'] ?? ''),
  };
  const cells = Object.values(columns);
  const own = [...new Set(answers.flatMap(({ fields = {} }) => Object.keys(fields)))].filter(
    (name) => name !== 'model' && !SERVICE_MODEL.test(name),
  );
  const ownCells = ({ fields }: Answer): CsvCell[] => {
    const values = new Map(Object.entries(fields ?? {}));
    return own.map((name) => {
      const value = values.get(name) ?? undefined;
      return typeof value === 'boolean' ? String(value) : value;
    });
  };
  return formatCsv([
    [...Object.keys(columns), ...own.map((name) => (name in columns ? `fields.${name}` : name))],
    ...answers.map((answer) => [...cells.map((cellOf) => cellOf(answer)), ...ownCells(answer)]),
  ]);
}
