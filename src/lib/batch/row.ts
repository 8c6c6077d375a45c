import type { FileNote } from 'ngx-hanoi/core';

/** One record of a CSV or JSON file. */
export interface Row {
  /** The line of the file on which it begins. The rows of one JSON document have none. */
  readonly line?: number;
  /** By column title, or by a path such as `response.text`. A JSON array is kept as its text. */
  readonly values: ReadonlyMap<string, string>;
  /** Why the row cannot be read. Its values, if it has any, are then not to be trusted. */
  readonly error?: FileNote;
}

export function badRow(line: number, error: FileNote): Row {
  return { line, values: new Map(), error };
}

const SAMPLE_SIZE = 60;
const SAMPLE_CHARACTERS = 2 ** 20;

/** The first few items: enough to tell what a file holds. */
export async function sampleOf<T>(
  items: AsyncIterable<T> | Iterable<T>,
  textsOf: (item: T) => Iterable<string>,
): Promise<T[]> {
  const sample: T[] = [];
  let characters = 0;
  for await (const item of items) {
    for (const text of textsOf(item)) characters += text.length;
    if (sample.push(item) === SAMPLE_SIZE || characters > SAMPLE_CHARACTERS) break;
  }
  return sample;
}

export function sampleRows(rows: AsyncIterable<Row> | Iterable<Row>): Promise<Row[]> {
  return sampleOf(rows, ({ values }) => values.values());
}

/** A Markdown fence around the rows, as a chat gives them. */
export const FENCE = /^\s*```\w*\s*$/;
