import { readCsv } from 'ngx-hanoi/batch';
import { COLUMNS } from '../results';
import type { Omission } from './omission';

/** How a set's results begin, as they were posted or as a JSON string. */
const RESULTS = new RegExp(`^\\s*"?\\s*${COLUMNS.slice(0, 4).join()},`);
/** Qualtrics has two more header rows, which are no responses. */
const LAST_HEADER = /^\{\s*"ImportId"/;

export interface Survey {
  /** The results in its cells, each as a file that is named for its line. */
  readonly results: readonly File[];
  readonly omissions: readonly Omission[];
}

/** Finds the results by what the cells hold, so that the columns' titles do not matter. */
export async function readSurvey(survey: File): Promise<Survey> {
  const results: File[] = [];
  const omissions: Omission[] = [];
  let count = 0;
  const columns = new Set<string>();
  for await (const { values } of readCsv(survey))
    for (const [title, cell] of values) if (RESULTS.test(cell)) columns.add(title);
  if (columns.size === 0) return { results, omissions };

  for await (const { line, values, error } of readCsv(survey)) {
    const file = `${survey.name}:${line}`;
    const cells = [...columns].map((title) => values.get(title)?.trim() ?? '').filter(Boolean);
    if (error) omissions.push({ file, code: 'bad-response' });
    else if (cells.length === 0) count++;
    for (const cell of error ? [] : cells) {
      const text = resultsIn(cell);
      if (text) results.push(new File([text], file));
      else if (LAST_HEADER.test(cell) && results.length === 0) omissions.length = count = 0;
      else omissions.push({ file, code: 'bad-response' });
    }
  }
  if (count > 0) omissions.push({ file: survey.name, code: 'no-results', count });
  return { results, omissions };
}

function resultsIn(cell: string): string | undefined {
  if (!RESULTS.test(cell)) return undefined;
  try {
    const text = cell.startsWith('"') ? (JSON.parse(cell) as string) : cell;
    return /[\r\n]/.test(text) ? text : undefined;
  } catch {
    return undefined;
  }
}
