import { openAnswers, type CheckedRow, type ErrorFiles, type RowStatus } from 'ngx-hanoi/batch';
import { checkMoves, wordNote, type CheckOptions, type CheckResult } from 'ngx-hanoi/core';
import { createReadStream } from 'node:fs';
import { STANDARD_INPUT, type CheckRequest } from './request.js';

/** The result for one list, with its file and row. */
export interface Outcome extends Partial<Pick<CheckedRow, 'row' | 'id' | 'fields'>> {
  readonly file: string;
  readonly rowLine?: number;
  /** The number of disks that was asked for. */
  readonly givenDisks?: number;
  readonly result: CheckResult & { readonly status?: RowStatus };
}

/** An error for command-line arguments that do not fit a file. */
export class UsageError extends Error {}

/** Yields a file's outcomes. `tell` receives a note for each assumption made about the file. */
export async function* checkFile(
  file: string,
  { options, field, promptField }: CheckRequest,
  errorFiles: ErrorFiles,
  tell: (note: string) => void,
): AsyncGenerator<Outcome> {
  const bytes = file === STANDARD_INPUT ? process.stdin : createReadStream(file);
  const answers = await openAnswers(bytes, { name: file, field, promptField });
  if (answers.kind === 'list') {
    if (field !== undefined) tell(`It has no field "${field}", so it is read as one list.`);
    const result = checkMoves(answers.text, options);
    yield { file, givenDisks: options.disks ?? (options.start ?? options.goal)?.length, result };
    // A wrong --from, --to or --list can be detected only after reading the text.
    const hasPicked = (options.from ?? options.to ?? options.list) !== undefined;
    if (hasPicked && result.verdict === 'unreadable' && hasReading(answers.text, options))
      throw new UsageError('The options do not fit this list.');
    return;
  }

  if (!answers.isFieldSure) {
    await answers.close();
    const example = answers.field ? `, as in --field "${answers.field}"` : ' with --field';
    const unclear = wordNote({ code: 'unclear-field', fields: answers.fields });
    throw new UsageError(`${unclear} Name the one to check${example}.`);
  }
  const rows = answers.check(options, errorFiles.modelFor(file, answers.model));
  if (answers.field && field !== answers.field)
    tell(`Checking the field "${answers.field}" of each row.`);
  for await (const { row, line, id, fields, options: used, result } of rows)
    yield { file, row, rowLine: line, id, fields, givenDisks: used.disks, result };
}

function hasReading(text: string, { pegs, rule }: CheckOptions): boolean {
  return !!checkMoves(text, { pegs, rule }).reading;
}
