import type { Peg } from 'ngx-hanoi/core';

export const LANGUAGES = ['python', 'javascript'] as const;
export type Language = (typeof LANGUAGES)[number];

/** Of one run. The first four are counted, so they stop a program at the same place on any machine. */
export const LIMITS = { lines: 200_000, calls: 10_000, depth: 100, output: 100_000, seconds: 5 };
export type Limit = keyof typeof LIMITS;

/** A tower that a program is asked to move. */
export interface Trial {
  readonly disks: number;
  readonly from: Peg;
  readonly to: Peg;
}

/** Something that a program did. For a call, `line` is the caller's. */
export type Deed = { readonly line: number } & (
  | {
      readonly kind: 'call';
      readonly name: string;
      readonly args: readonly string[];
      readonly firstLine: number;
    }
  | { readonly kind: 'return' }
  | { readonly kind: 'move'; readonly args: readonly string[] }
  | { readonly kind: 'print'; readonly text: string }
);

/** Why a program did not reach its end. */
export type Halt =
  | { readonly kind: 'error'; readonly message: string; readonly line?: number }
  | { readonly kind: 'limit'; readonly limit: Limit; readonly line?: number };

export interface Recording {
  readonly deeds: readonly Deed[];
  /** What the program's top level printed. Absent if it never got as far as our call of `solve`. */
  readonly preface?: string;
  readonly halt?: Halt;
}

export interface RunRequest {
  readonly code: string;
  readonly trial: Trial;
  /** The site's own address. */
  readonly base: string;
}

/** A worker first tells what share of its language has arrived, then that the code has started. */
export type RunMessage =
  | { readonly kind: 'loading'; readonly share: number }
  | { readonly kind: 'started' }
  | { readonly kind: 'recorded'; readonly recording: Recording };
