import { InputError, openAnswers, type Batch, type SingleList } from 'ngx-hanoi/batch';
import type { FileNote } from 'ngx-hanoi/core';

/** The fields of the first file that has rows. */
export type FieldChoice = Pick<Batch, 'fields' | 'field' | 'isFieldSure'>;

export interface FileProblem {
  readonly kind: 'problem';
  readonly name: string;
  readonly cause: FileNote;
}

export type Opened =
  | SingleList
  | { readonly kind: 'batch'; readonly files: readonly File[]; readonly choice?: FieldChoice }
  | FileProblem;

/** Tells one list from a batch. Among several files, a bad one is left for the batch to report. */
export async function openFiles(
  files: readonly File[],
  report: (share: number) => void,
): Promise<Opened> {
  for (const [index, file] of files.entries()) {
    report(index / files.length);
    try {
      const opened = await openAnswers(file, { name: file.name });
      if (opened.kind === 'batch') {
        const { fields, field, isFieldSure } = opened;
        await opened.close();
        return { kind: 'batch', files, choice: { fields, field, isFieldSure } };
      }
      if (files.length === 1) return opened;
    } catch (error) {
      const cause = causeOf(error);
      if (files.length === 1) return { kind: 'problem', name: file.name, cause };
    }
  }
  return { kind: 'batch', files };
}

/** Why a file cannot be used. Rethrows an error that is not the file's. */
export function causeOf(error: unknown): FileNote {
  if (error instanceof InputError) return error.note;
  if (error instanceof DOMException) return { code: 'unreadable-file' };
  throw error;
}
