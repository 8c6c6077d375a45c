import { checkRow, type Batch } from './batch';
import type { Bytes } from './decode';
import { InputError } from './input-error';
import { documentRows, jsonLines, WHOLE_ROW } from './read-json';
import { findLayout, tableRows } from './read-table';
import { sampleOf, type Row } from './row';
import { holdsList, survey, type Survey } from './survey';
import { TextSource, type Lines } from './text-source';
import { WORDS } from './wording';

export interface OpenOptions {
  /** The file's name. Its ending tells a table from prose that has commas. */
  readonly name?: string;
  /** The field with the answer. Rows that have it are a batch, and a batch must have it. */
  readonly field?: string;
}

/** A file that is one list, for `checkMoves`. */
export interface SingleList {
  readonly kind: 'list';
  readonly text: string;
}

/** One way to read a file as rows. */
interface Reading {
  readonly rows: (lines: Lines) => AsyncIterable<Row> | Iterable<Row>;
  /** Whether these first rows are surely records, and not prose or one list that looks like them. */
  readonly isCredible: (sample: readonly Row[]) => boolean;
}

const PLAIN_TITLE = /^[\p{L}\p{N}_#.-]*(?<!\.)(?: [\p{L}\p{N}]+)?$/u;

/** Reads as much of a file as tells one list from a batch. Throws an `InputError`. */
export async function openAnswers(
  bytes: Bytes,
  { name = '', field }: OpenOptions = {},
): Promise<SingleList | Batch> {
  const source = new TextSource(bytes);
  try {
    for await (const reading of readingsOf(source, name)) {
      const sample = await sampleOf(reading.rows(source.peekLines()), ({ values }) =>
        values.values(),
      );
      const isCredible = reading.isCredible(sample);
      if (!isCredible && field === undefined) continue;
      const found = survey(sample);
      const asked = field === undefined ? undefined : findField(found.fields, field);
      if (asked === undefined && !(isCredible && found.hasAnswers)) continue;
      if (field !== undefined && !asked) throw new InputError(WORDS.noField(field, found.fields));
      return batchOf(source, reading, found, asked);
    }
    return { kind: 'list', text: await source.whole() };
  } catch (error) {
    await source.close();
    throw error;
  }
}

async function* readingsOf(source: TextSource, name: string): AsyncGenerator<Reading> {
  const isNamedJsonl = /\.(?:jsonl|ndjson)$/i.test(name);
  const lines = await sampleOf(jsonLines(source.peekLines()), ({ values }) => values.values());
  const records = lines.filter(
    ({ error, values }) => !error && (isNamedJsonl || !values.has(WHOLE_ROW) || values.size > 1),
  );
  const opening = await openingOf(source.peekLines());
  const isJson = /^(?:\{|\[\s*(?:[[{"]|$))/.test(opening);
  // Some lines of an indented document are valid alone, but not its first.
  const isDocument =
    isJson &&
    (lines.length === 1
      ? !isNamedJsonl
      : !!lines[0].error && (/[[{]\s*$|^\[/.test(opening.slice(0, 1000)) || records.length === 0));
  const tables = isDocument ? documentRows(await source.whole()) : [];
  for (const rows of tables)
    yield { rows, isCredible: (sample) => sample.length > 1 || hasProse(sample) };
  if (tables.length > 0) return;

  if (records.length > 0 && (isNamedJsonl || records.length >= lines.length / 2))
    yield { rows: jsonLines, isCredible: () => true };
  else if (!isJson) yield* tableReading(source, name);
}

async function* tableReading(source: TextSource, name: string): AsyncGenerator<Reading> {
  const layout = await findLayout(source);
  if (!layout) return;
  const { delimiter, header, sample } = layout;
  const isHeaded = sample.length === 0 || !header.cells.some(holdsList);
  const titles = header.cells.map((title) => (isHeaded ? title : ''));
  const quoted = sample.filter(
    ({ hasQuotes, cells }) => hasQuotes && cells.length === titles.length,
  );
  const isCredible =
    /\.[ct]sv$/i.test(name) ||
    quoted.length > sample.length / 2 ||
    (isHeaded && titles.length > 1 && titles.every((title) => PLAIN_TITLE.test(title)));
  yield {
    rows: (lines) => tableRows(lines, delimiter, titles, header.line + Number(isHeaded)),
    isCredible: () => isCredible,
  };
}

/** A lone JSON object is one list to the checker, unless its moves are inside a string. */
function hasProse(rows: readonly Row[]): boolean {
  return rows.some(({ values }) =>
    [...values.values()].some((text) => /^[^[]/.test(text) && holdsList(text)),
  );
}

async function openingOf(lines: Lines): Promise<string> {
  for await (const run of lines) {
    const line = run.find((each) => each?.trim());
    if (line) return line.trimStart();
  }
  return '';
}

function findField(fields: readonly string[], asked: string): string | undefined {
  return fields.includes(asked)
    ? asked
    : fields.find((each) => each.toLowerCase() === asked.toLowerCase());
}

function batchOf(
  source: TextSource,
  { rows }: Reading,
  { fields, candidates }: Survey,
  asked?: string,
): Batch {
  const field = asked ?? candidates.at(0) ?? fields[0];
  return {
    kind: 'batch',
    fields,
    field,
    isFieldSure: asked !== undefined || candidates.length === 1,
    bytesRead: () => source.bytesRead,
    close: () => source.close(),
    async *check(options = {}) {
      let count = 0;
      try {
        for await (const row of rows(source.takeLines()))
          yield { row: ++count, ...checkRow(row, field, options) };
      } finally {
        await source.close();
      }
    },
  };
}
