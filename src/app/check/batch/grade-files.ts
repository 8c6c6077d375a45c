import {
  ErrorFiles,
  openAnswers,
  type CheckedRow,
  type OpenOptions,
  type RowStatus,
} from 'ngx-hanoi/batch';
import {
  checkMoves,
  CLASSIC_RULES,
  wordNote,
  type CheckOptions,
  type CheckResult,
} from 'ngx-hanoi/core';
import { causeOf } from '../open-files';
import type { Answer } from './answer';

export interface BatchRequest extends Omit<OpenOptions, 'name'> {
  readonly files: readonly File[];
  readonly options: CheckOptions;
}

interface Checked extends Partial<Omit<CheckedRow, 'result'>> {
  readonly text: string;
  readonly options: CheckOptions;
  readonly result: CheckResult & { readonly status?: RowStatus };
}

/** Checks every list in the files. A bad file or row becomes an answer that gives the cause. */
export async function gradeFiles(
  { files, options, ...asked }: BatchRequest,
  report: (share: number) => void,
): Promise<Answer[]> {
  const answers: Answer[] = [];
  const size = files.reduce((sum, file) => sum + file.size, 1);
  let [done, reported] = [0, 0];

  const add = (name: string, checked: Checked, bytesRead: number): void => {
    answers.push(answerOf(name, checked));
    // Report progress in steps of 1%, because a message for every row would flood the page.
    const share = (done + bytesRead) / size;
    if (share >= reported + 0.01) report((reported = share));
  };
  const errorFiles = new ErrorFiles();
  for (const [name, file] of ErrorFiles.last([...byUniqueName(files)], ([name]) => name)) {
    try {
      const opened = await openAnswers(file, { name: file.name, ...asked });
      if (opened.kind === 'list') {
        const { text } = opened;
        add(name, { text, options, result: checkMoves(text, options) }, file.size);
      } else
        for await (const row of opened.check(options, errorFiles.modelFor(name, opened.model)))
          add(name, row, opened.bytesRead());
    } catch (error) {
      const note = causeOf(error);
      const result = { verdict: 'unreadable', note, message: wordNote(note) } as const;
      add(name, { text: '', options, result, isBad: true }, file.size);
    }
    done += file.size;
  }
  return answers;
}

/** Numbers duplicate file names. Browsers omit the folder, so different files can share a name. */
function byUniqueName(files: readonly File[]): Map<string, File> {
  const named = new Map<string, File>();
  for (const file of files) {
    let name = file.name;
    for (let copy = 2; named.has(name); copy++) name = `${file.name} (${copy})`;
    named.set(name, file);
  }
  return named;
}

function answerOf(
  file: string,
  { row, id, fields, text, options, result, isBad }: Checked,
): Answer {
  const { verdict, note, moveCount, illegalMove, assisted, assumed, reading, doubts = [] } = result;
  return {
    file,
    status: result.status,
    row,
    id,
    fields,
    assumed,
    verdict,
    note,
    assisted,
    rules: reading && (reading.puzzle.rules ?? CLASSIC_RULES),
    disks: reading?.disks ?? options.disks ?? (options.start ?? options.goal)?.length,
    moveCount,
    illegalMove,
    doubts: doubts.map((doubt) => doubt.note),
    checked: isBad ? undefined : { text, options },
  };
}
