import { InputError, openAnswers, type Batch, type SingleList } from 'ngx-hanoi/batch';
import type { FileNote } from 'ngx-hanoi/core';

/**
 * The fields of the opened batches. `field` is absent if the files have their answers in different
 * fields.
 */
export interface FieldChoice extends Pick<Batch, 'fields' | 'isFieldSure'> {
  readonly field?: string;
}

export interface FileProblem {
  readonly kind: 'problem';
  readonly name: string;
  readonly cause: FileNote;
}

export type Opened =
  | SingleList
  | { readonly kind: 'batch'; readonly files: readonly File[]; readonly choice?: FieldChoice }
  | FileProblem;

/**
 * Finds out whether the files are a single move list or a batch. If one of several files is bad,
 * grading the batch reports it.
 */
export async function openFiles(
  files: readonly File[],
  report: (share: number) => void,
): Promise<Opened> {
  const batches: Batch[] = [];
  for (const [index, file] of files.entries()) {
    report(index / files.length);
    try {
      const opened = await openAnswers(file, { name: file.name });
      if (opened.kind === 'batch') {
        await opened.close();
        batches.push(opened);
      } else if (files.length === 1) return opened;
    } catch (error) {
      const cause = causeOf(error);
      if (files.length === 1) return { kind: 'problem', name: file.name, cause };
    }
  }
  if (batches.length === 0) return { kind: 'batch', files };
  const choice = {
    fields: [...new Set(batches.flatMap(({ fields }) => fields))],
    field: batches.every(({ field }) => field === batches[0].field) ? batches[0].field : undefined,
    isFieldSure: batches.every(({ isFieldSure }) => isFieldSure),
  };
  return { kind: 'batch', files, choice };
}

/** Why a file cannot be used. Rethrows any error that the file did not cause. */
export function causeOf(error: unknown): FileNote {
  if (error instanceof InputError) return error.note;
  if (error instanceof DOMException) return { code: 'unreadable-file' };
  throw error;
}
