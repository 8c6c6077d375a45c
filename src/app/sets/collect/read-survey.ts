import { csvFormatRow, csvParseRows } from 'd3-dsv';
import { readCsv } from 'ngx-hanoi/batch';
import { COLUMNS } from '../results';
import type { Omission } from './omission';

/** Matches the start of a results CSV in a cell, either as plain text or as a JSON string. */
const RESULTS = new RegExp(`^"?\\s*${COLUMNS.slice(0, 4).join()},`);
/** Matches the last of a Qualtrics export's three header rows. The responses begin after it. */
const LAST_HEADER = /^\{\s*"ImportId"/;
/** A JSON string up to its closing quote, or up to its last whole character. */
const JSON_STRING = /^"(?:[^"\\]+|\\u[\da-f]{4}|\\[^u])*/i;

export interface Survey {
  /** The results found in the responses, each as a file named after the export and its line. */
  readonly results: readonly File[];
  readonly omissions: readonly Omission[];
}

/** The results in one cell of an export: their header, and the rows that were not cut off. */
interface Part {
  readonly header: string;
  readonly rows: readonly string[];
  readonly isCut: boolean;
}

/** Finds the results by what the cells hold, so that the columns' titles do not matter. */
export async function readSurvey(survey: File): Promise<Survey> {
  const results: File[] = [];
  const omissions: Omission[] = [];
  let count = 0;
  const columns = new Set<string>();
  for await (const { values } of readCsv(survey))
    for (const [title, cell] of values) if (RESULTS.test(cell.trimStart())) columns.add(title);
  if (columns.size === 0) return { results, omissions };

  for await (const { line, values, error } of readCsv(survey)) {
    const file = `${survey.name}:${line}`;
    const cells = [...columns].map((title) => values.get(title)?.trimStart() ?? '').filter(Boolean);
    if (results.length === 0 && cells.some((cell) => LAST_HEADER.test(cell))) {
      omissions.length = count = 0;
    } else if (error) omissions.push({ file, code: 'bad-response' });
    else if (cells.length === 0) count++;
    else {
      const parts = cells.flatMap((cell) => readPart(cell) ?? []);
      if (parts.length < cells.length) omissions.push({ file, code: 'bad-response' });
      if (parts.some(({ isCut }) => isCut)) omissions.push({ file, code: 'cut' });
      results.push(...joinParts(parts).map((text) => new File([text], file)));
    }
  }
  if (count > 0) omissions.push({ file: survey.name, code: 'no-results', count });
  return { results, omissions };
}

/** Joins the parts that share a header. A response can hold several sets with different columns. */
function joinParts(parts: readonly Part[]): string[] {
  return [...new Set(parts.map(({ header }) => header))].map((header) => {
    const rows = parts.flatMap((part) => (part.header === header ? part.rows : []));
    return [header, ...new Set(rows)].join('\n');
  });
}

function readPart(cell: string): Part | undefined {
  const decoded = RESULTS.test(cell) ? decode(cell) : undefined;
  if (!decoded) return undefined;
  const [header, ...rows] = csvParseRows(decoded.text.trimEnd());
  const [own, above] = [-1, -2].map((at) => rows.at(at)?.at(header.length - 1));
  // An export may trim the final line break, so its absence does not prove a cut. Detect a cut in
  // the last column by comparing its value with the row above.
  const isLastWhole =
    own !== undefined &&
    (/[\r\n]$/.test(decoded.text) || own === above || !(decoded.isCut || above?.startsWith(own)));
  const whole = isLastWhole ? rows : rows.slice(0, -1);
  if (whole.length === 0) return undefined;
  return {
    header: csvFormatRow(header),
    rows: whole.map((row) => csvFormatRow(row)),
    isCut: decoded.isCut || !isLastWhole,
  };
}

function decode(cell: string): { text: string; isCut: boolean } | undefined {
  const json = JSON_STRING.exec(cell)?.[0];
  if (!json) return { text: cell, isCut: false };
  try {
    return { text: JSON.parse(`${json}"`) as string, isCut: cell[json.length] !== '"' };
  } catch {
    return undefined;
  }
}
