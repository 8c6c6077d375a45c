import { InputError } from './input-error';
import { documentRows, isRemark, jsonLines, WHOLE_ROW } from './read-json';
import { findLayout, tableRows } from './read-table';
import { sampleRows, type Row } from './row';
import { holdsList } from './survey';
import type { Lines, TextSource } from './text-source';

/** One way to read a file as rows. */
export interface Reading {
  readonly rows: (lines: Lines) => AsyncIterable<Row> | Iterable<Row>;
  /** Whether these first rows are surely records, and not prose or one list that looks like them. */
  readonly isCredible: (sample: readonly Row[]) => boolean;
}

const ANSWER_TITLE = /^\s{0,9}(?:answer|response|completion)\s*$/i;

/** The ways in which a file might be rows, the likeliest first. */
export async function* readingsOf(source: TextSource, name: string): AsyncGenerator<Reading> {
  const lines = await sampleRows(jsonLines(source.peekLines()));
  const isNamed = /\.(?:jsonl|ndjson)$/i.test(name);
  const records = lines.filter(
    ({ values }) => values.size > Number(!isNamed && values.has(WHOLE_ROW)),
  );
  const isJson = /^(?:\{|\[\s*(?:[[{"]|$))/.test(await openingOf(source.peekLines()));
  const isMostlyRecords = records.length >= lines.length / 2;

  // Some lines of an indented document are valid alone, but never its first.
  const mayBeDocument =
    lines.length === 1 ? !isNamed : !(isNamed && isMostlyRecords) && !!lines.at(0)?.error;
  if (isJson && mayBeDocument) {
    const text = await source.whole();
    const tables = documentRows(text);
    for (const rows of tables)
      yield { rows, isCredible: (sample) => sample.length > 1 || hasProse(sample) };
    if (tables.length > 0) return;
    if (!isMostlyRecords && repeatsAnswers(text)) throw new InputError({ code: 'broken-json' });
  }
  if (records.length > 0) yield { rows: jsonLines, isCredible: () => isNamed || isMostlyRecords };
  if (!isJson) yield* tableReading(source, name);
}

/** Whether a text that is not valid JSON was meant to be a batch. */
function repeatsAnswers(text: string): boolean {
  const strings = text.slice(0, 2 ** 18).match(/(?<=": ?")(?:[^"\\\n]|\\.)*/g) ?? [];
  return strings.slice(0, 200).filter((each) => holdsList(each.replaceAll('\\n', '\n'))).length > 1;
}

async function* tableReading(source: TextSource, name: string): AsyncGenerator<Reading> {
  const layout = await findLayout(source, ANSWER_TITLE);
  if (!layout) return;
  const { delimiter, header, sample } = layout;
  const isHeaded = sample.length === 0 || !header.cells.some(holdsList);
  const titles = header.cells.map((title) => (isHeaded ? title : ''));
  const quoted = sample.filter(
    ({ hasQuotes, cells }) => hasQuotes && cells.length === titles.length,
  );
  const isProse =
    titles.some((title) => title.startsWith(' ')) &&
    titles.some((title) => /\W/.test(title.trim()));
  const isCredible =
    /\.[ct]sv$/i.test(name) ||
    quoted.length > sample.length / 2 ||
    (isHeaded && titles.length > 1 && !isProse);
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
    const line = run.find((each) => each && !isRemark(each));
    if (line) return line.trimStart();
  }
  return '';
}
