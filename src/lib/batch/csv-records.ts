import { dsvFormat } from 'd3-dsv';
import { MAX_CHECKED_CHARACTERS, type FileNote } from 'ngx-hanoi/core';
import type { Lines } from './text-source';

/** Lines, delimiters and doubled quotes each cost the parser memory. */
const MAX_PARTS = 2 ** 22;

export interface CsvRecord {
  readonly line: number;
  readonly cells: readonly string[];
  readonly hasQuotes?: boolean;
  readonly error?: FileNote;
}

/** The records that are not blank. d3-dsv cannot stream, so it is given one record at a time. */
export async function* csvRecords(lines: Lines, delimiter: string): AsyncGenerator<CsvRecord> {
  const format = dsvFormat(delimiter);
  let held: string[] = [];
  let [number, first, length, parts] = [0, 0, 0, 0];
  let isInQuotes = false;
  const bad = (error: FileNote): CsvRecord => ({ line: first, cells: [], error });

  for await (const run of lines) {
    for (const line of run) {
      number++;
      if (line === '' && !isInQuotes) continue;
      let scanned = scan(line ?? '', delimiter, isInQuotes);
      if (isInQuotes && scanned.isBroken && scan(line ?? '', delimiter, false).hasQuotes) {
        // The quote opens a cell of this line, so the record before it was cut short.
        yield bad({ code: 'open-quote', lastLine: number - 1 });
        isInQuotes = false;
        scanned = scan(line ?? '', delimiter, false);
      }
      if (!isInQuotes) [held, first, length, parts] = [[], number, 0, 0];
      length += line?.length ?? Infinity;
      parts += scanned.parts;
      const fits = length <= MAX_CHECKED_CHARACTERS && parts <= MAX_PARTS;
      if (fits) held.push(line ?? '');
      isInQuotes = scanned.isInQuotes;
      if (isInQuotes) continue;

      if (!fits) yield bad({ code: 'row-too-large' });
      else if (scanned.isBroken) yield bad({ code: 'open-quote', lastLine: number });
      else {
        const hasQuotes = scanned.hasQuotes || number > first;
        const cells = hasQuotes
          ? (format.parseRows(held.join('\n')).at(0) ?? [])
          : held[0].split(delimiter);
        if (cells.some((cell) => cell.trim() !== '')) yield { line: first, cells, hasQuotes };
      }
    }
  }
  if (isInQuotes) yield bad({ code: 'open-quote', lastLine: number });
}

interface Scanned {
  isInQuotes: boolean;
  hasQuotes: boolean;
  /** Text follows a closing quote. */
  isBroken: boolean;
  parts: number;
}

function scan(line: string, delimiter: string, isInQuotes: boolean): Scanned {
  const scanned = { isInQuotes, hasQuotes: false, isBroken: false, parts: 1 };
  // Most lines of a table of figures have no quotes, and searching is far quicker than stepping.
  if (!isInQuotes && !line.includes('"')) {
    for (let at = 0; (at = line.indexOf(delimiter, at) + 1);) scanned.parts++;
    return scanned;
  }
  for (let at = 0; at < line.length && !scanned.isBroken; at++) {
    if (scanned.isInQuotes) {
      at = line.indexOf('"', at);
      if (at < 0) break;
      const next = line[at + 1] ?? delimiter;
      if (next === '"') [at, scanned.parts] = [at + 1, scanned.parts + 1];
      else [scanned.isInQuotes, scanned.isBroken] = [false, next !== delimiter];
    } else if (line[at] === delimiter) scanned.parts++;
    else if (line[at] === '"' && (line[at - 1] ?? delimiter) === delimiter)
      scanned.isInQuotes = scanned.hasQuotes = true;
  }
  return scanned;
}
