import type { RowFault } from './read-trial';

/** Why a file, or a part of one, is left out. */
export type Omission = { readonly file: string } & (
  | { readonly code: 'unreadable' | 'empty' }
  | { readonly code: 'no-results'; readonly count: number }
  | { readonly code: 'bad-response' }
  | { readonly code: 'columns'; readonly missing: readonly string[] }
  | { readonly code: 'row'; readonly line: number; readonly cause: RowFault }
  | { readonly code: 'duplicate'; readonly participant: string; readonly kept: string }
  | { readonly code: 'other-set'; readonly title: string }
);
