import type { CheckOptions, CheckVerdict } from 'ngx-hanoi/core';

/** One checked file, or one checked row of a file. */
export interface Answer {
  readonly file: string;
  readonly row?: number;
  readonly id?: string;
  readonly verdict: CheckVerdict;
  /** Absent when the browser could not read the file. */
  readonly message?: string;
  readonly disks?: number;
  readonly moveCount?: number;
  readonly illegalMove?: number;
  readonly doubts: readonly string[];
  /** What its full check needs. Absent when it gave no text to check. */
  readonly checked?: { readonly text: string; readonly options: CheckOptions };
}
