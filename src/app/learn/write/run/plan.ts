export const LANGUAGES = ['python', 'javascript'] as const;
export type Language = (typeof LANGUAGES)[number];

export interface Program {
  readonly language: Language;
  readonly code: string;
}

export const LONGEST_PROGRAM = 20_000;

/**
 * The limits of one run. All but `seconds` are counts, so they stop a program at the same place on
 * any machine. `seconds` must allow for imports on a slow machine.
 */
export const LIMITS = { lines: 200_000, calls: 10_000, depth: 100, output: 100_000, seconds: 15 };
export type Limit = keyof typeof LIMITS;

/** Above six disks, the limits on work double with each disk, as the moves do. */
export function limitFor(limit: Limit, disks: number): number {
  const grows = limit !== 'depth' && limit !== 'seconds';
  return LIMITS[limit] * (grows ? 2 ** Math.max(0, disks - 6) : 1);
}

/**
 * How to run a program once. It runs as the main script, and the first call of one function (the
 * "watched call") is recorded, with its arguments replaced.
 */
export interface Plan {
  readonly code: string;
  readonly disks: number;
  /** The answer to every `input()`. */
  readonly input: string;
  /** The function whose first call is recorded. Without it, the whole script is. */
  readonly watch?: { readonly name: string; readonly line: number };
  /** Code that calls the watched function. It is run if the top level never makes that call. */
  readonly call?: string;
  /** The replacements for the watched call's arguments, by index. */
  readonly args?: Readonly<Record<number, string | number>>;
  /** The number of disks in the program's own call. A list of that many is resized to `disks`. */
  readonly ownSize?: number;
  /** Also records what follows the watched call, in case the moves are printed afterwards. */
  readonly runsOn?: boolean;
  /** A short run, only to see how the function is called. It stops at the first recursive call. */
  readonly isPeek?: boolean;
}

/** Unicode spaces, such as the non-breaking one, which come with code pasted from a document. */
export const ODD_SPACE = /[\u00a0\u2000-\u200a\u202f]/g;

export function tidyCode(code: string): string {
  return code
    .replace(/\r\n?/g, '\n')
    .replace(ODD_SPACE, ' ')
    .replace(/[\u200b\ufeff]/g, '');
}

/**
 * Limits on the search for lists in the watched call's arguments and variables, which finds the
 * pegs of a program that moves disks between lists. A list that outgrows `longestLog` is no longer
 * tracked.
 */
export const LIST_SEARCH = { depth: 4, objects: 200, lists: 24, longestList: 64, longestLog: 4096 };
