import { openAnswers, type CheckedRow, type OpenOptions } from 'ngx-hanoi/batch';
import { checkMoves, CLASSIC_RULES, wordNote, type CheckOptions } from 'ngx-hanoi/core';
import { causeOf } from '../open-files';
import type { Answer } from './answer';

export interface BatchRequest extends Omit<OpenOptions, 'name'> {
  readonly files: readonly File[];
  readonly options: CheckOptions;
}

type Checked = Pick<CheckedRow, 'text' | 'options' | 'result'> & Partial<CheckedRow>;

/** Checks every list in the files. A bad file or row becomes an answer that gives the cause. */
export async function gradeFiles(
  { files, options, ...asked }: BatchRequest,
  report: (share: number) => void,
): Promise<Answer[]> {
  const answers: Answer[] = [];
  const size = files.reduce((sum, file) => sum + file.size, 1);
  let [done, reported] = [0, 0];

  const add = (file: File, checked: Checked, bytesRead: number): void => {
    answers.push(answerOf(file, checked));
    // A message for each of many small rows would keep the page busy.
    const share = (done + bytesRead) / size;
    if (share >= reported + 0.01) report((reported = share));
  };
  for (const file of files) {
    try {
      const opened = await openAnswers(file, { name: file.name, ...asked });
      if (opened.kind === 'list') {
        const { text } = opened;
        add(file, { text, options, result: checkMoves(text, options) }, file.size);
      } else for await (const row of opened.check(options)) add(file, row, opened.bytesRead());
    } catch (error) {
      const note = causeOf(error);
      const result = { verdict: 'unreadable', note, message: wordNote(note) } as const;
      add(file, { text: '', options, result, isBad: true }, file.size);
    }
    done += file.size;
  }
  return answers;
}

function answerOf(file: File, { row, id, fields, text, options, result, isBad }: Checked): Answer {
  const { verdict, note, moveCount, illegalMove, assisted, assumed, reading, doubts = [] } = result;
  return {
    file: file.name,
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
