export { groupOf, type Batch, type CheckedRow } from './batch';
export { decodeText, type Bytes } from './decode';
export { formatCsv, type CsvCell } from './format-csv';
export { InputError } from './input-error';
export { openAnswers, type OpenOptions, type SingleList } from './open-answers';
export { promptRows, type PromptOptions, type PromptRow } from './prompts';
export { readCsv } from './read-table';
export type { FieldValue, Row } from './row';
export { isSolved, SolvedTally, type SolvedShare } from './solved-tally';
