import type { RowFault } from './read-trial';

/** A file's size is limited because all its rows are held in memory. */
export const MAX_FILE_MB = 256;

/** Why a file, or a part of one, is left out. */
export type Omission = { readonly file: string } & (
  | { readonly code: 'unreadable' | 'empty' | 'too-large' }
  | { readonly code: 'no-results'; readonly count: number }
  | { readonly code: 'bad-response' | 'cut' }
  | { readonly code: 'columns'; readonly missing: readonly string[] }
  | { readonly code: 'row'; readonly line: number; readonly cause: RowFault }
  | { readonly code: 'duplicate'; readonly participant: string; readonly originalFile: string }
  | { readonly code: 'other-set'; readonly title: string; readonly version?: number }
);
