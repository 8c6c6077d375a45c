import type { CheckedRow, RowStatus } from 'ngx-hanoi/batch';
import type { CheckNote, CheckOptions, CheckResult, Rules } from 'ngx-hanoi/core';

/** One checked file, or one checked row of a file. */
export interface Answer extends Pick<
  CheckResult,
  'verdict' | 'note' | 'moveCount' | 'illegalMove' | 'assisted' | 'assumed'
> {
  /** The file's name, with a number added if an earlier file has the same name. */
  readonly file: string;
  readonly status?: RowStatus;
  readonly row?: number;
  readonly id?: string;
  readonly fields?: CheckedRow['fields'];
  readonly disks?: number;
  /** The rules that the answer was judged by. Absent if it is unreadable. */
  readonly rules?: Rules;
  readonly doubts: readonly CheckNote[];
  /** The input for the answer's detail view. Absent if the row had no text to check. */
  readonly checked?: { readonly text: string; readonly options: CheckOptions };
}
