export type { Batch, CheckedRow } from './batch';
export { decodeText, type Bytes } from './decode';
export { formatCsv, type CsvCell } from './format-csv';
export { InputError } from './input-error';
export { openAnswers, type OpenOptions, type SingleList } from './open-answers';
export { readCsv } from './read-table';
export type { Row } from './row';
export { isSolved, SolvedTally, type SolvedShare } from './solved-tally';
