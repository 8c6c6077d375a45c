import { MAX_CHECKED_CHARACTERS } from 'ngx-hanoi/core';

const limit = `the limit of ${MAX_CHECKED_CHARACTERS / 2 ** 20} MB`;
const quoted = (text: string): string => JSON.stringify(text.slice(0, 80));

export const WORDS = {
  notUtf8: 'The file is not text in UTF-8. Save it as UTF-8 (in a spreadsheet, as "CSV UTF-8").',
  tooLarge: `The text is larger than ${limit}.`,
  brokenJson: 'The file has several answers, but is not valid JSON. Write one object on each line.',
  noTable: 'The file is not a CSV table.',
  noField: (field: string, fields: readonly string[]): string =>
    `There is no field ${quoted(field)}. The fields are ${fields.map(quoted).join(', ')}.`,

  rowTooLarge: 'The row is too large to read.',
  notJson: 'The row is not valid JSON.',
  openQuote: (lastLine: number): string =>
    `A quoted cell is not closed properly, so the row was passed over as far as line ${lastLine}.`,
  extraCells: (cells: number, titles: number): string =>
    `The row has ${cells} cells, but the header has ${titles}. Put the answer in quotes.`,
  noAnswer: (field: string): string => `The row has no ${quoted(field)}.`,
  badDisks: (value: string): string =>
    `The row's disks must be a whole number, not ${quoted(value)}.`,
};
