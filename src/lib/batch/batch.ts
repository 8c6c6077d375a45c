import { checkMoves, type CheckOptions, type CheckResult } from 'ngx-hanoi/core';
import { InputError } from './input-error';
import type { Row } from './row';
import { rowOptions, valueOf } from './row-options';

/** A file with an answer in each row. It is read once, so open it again to check it again. */
export interface Batch {
  readonly kind: 'batch';
  /** The fields of the first rows. */
  readonly fields: readonly string[];
  /** The field that was asked for, or else the best guess. */
  readonly field: string;
  /** The field was asked for, or no other could be the answer. */
  readonly isFieldSure: boolean;
  /** The bytes read so far, for a progress bar. */
  bytesRead(): number;
  /** Streams a result for every row. Throws an `InputError` if later bytes are not text. */
  check(options?: CheckOptions): AsyncGenerator<CheckedRow>;
  /** Releases a file that will not be checked. */
  close(): Promise<void>;
}

/** Plain data, so a worker can post it. */
export interface CheckedRow {
  /** From 1. The header and blank lines do not count. */
  readonly row: number;
  /** The line of the file on which the row begins. */
  readonly line?: number;
  /** The row's `id` or `name`. */
  readonly id?: string;
  readonly text: string;
  /** What the text was checked with, the row's own puzzle included. */
  readonly options: CheckOptions;
  readonly result: CheckResult;
  /** The row gave no text to check. Its result is `unreadable`, with the cause. */
  readonly isBad: boolean;
}

export function checkRow(row: Row, field: string, given: CheckOptions): Omit<CheckedRow, 'row'> {
  const place = { line: row.line, id: valueOf(row, /^id$/i) ?? valueOf(row, /^name$|[_ ]id$/i) };
  const text = row.values.get(field);
  let options = given;
  try {
    if (row.error) throw new InputError(row.error);
    options = rowOptions(row, given);
    if (text === undefined) throw new InputError({ code: 'no-answer', field });
    return { ...place, text, options, result: checkMoves(text, options), isBad: false };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const { message, note } = error;
    const result: CheckResult = { verdict: 'unreadable', message, note };
    return { ...place, text: text ?? '', options, result, isBad: true };
  }
}
