import { badRow, FENCE, type Row } from './row';
import type { Lines } from './text-source';

/** These bound the memory and the stack that one row can take. */
const MAX_PARTS = 2 ** 23;
const MAX_FIELDS = 1000;
const MAX_DEPTH = 8;
/** The field of a row that is a bare string or array. */
export const WHOLE_ROW = 'value';

export async function* jsonLines(lines: Lines): AsyncGenerator<Row> {
  let line = 0;
  for await (const run of lines) {
    for (const text of run) {
      line++;
      if (text !== undefined && isRemark(text)) continue;
      const json = text && parse(text);
      yield json === undefined
        ? badRow(line, { code: text ? 'row-not-json' : 'row-too-large' })
        : { line, values: valuesOf(json) };
    }
  }
}

/** The ways to read one JSON document as rows: the array that it is or holds, or else itself. */
export function documentRows(text: string): (() => Iterable<Row>)[] {
  const lines = text.slice(0, 2000).split(/(?<=\n)/);
  const opening = lines
    .slice(
      0,
      lines.findIndex((line) => !isRemark(line)),
    )
    .join('');
  const body = text.slice(opening.length).trim().replace(/```$/, '');
  const json = /^(?:\{|\[\s*[{"])/.test(body) ? parse(body) : undefined;
  if (!isObject(json)) return [];
  const tables = Array.isArray(json)
    ? [json]
    : [
        ...Object.keys(json)
          .slice(0, 20)
          .map((key) => json[key])
          .filter(isArrayOfRecords),
        [json],
      ];
  return tables.map(
    (items) =>
      function* () {
        for (const item of items) yield { values: valuesOf(item) };
      },
  );
}

/** A line beside JSON that holds no data: a blank, a fence or a comment. */
export function isRemark(line: string): boolean {
  return /^\s*(?:$|#|\/\/)/.test(line) || FENCE.test(line.slice(0, 100));
}

function parse(text: string): unknown {
  let parts = 0;
  for (const marks = /[[{]|(,)/g; parts <= MAX_PARTS;) {
    const mark = marks.exec(text);
    if (!mark) break;
    parts += mark[1] ? 1 : 2;
  }
  try {
    // `trim` also takes the mark that each of several joined files begins with.
    return parts > MAX_PARTS ? undefined : JSON.parse(text.trim());
  } catch {
    return undefined;
  }
}

function valuesOf(json: unknown): Map<string, string> {
  const values = new Map<string, string>();
  const add = (value: unknown, path: readonly string[]): void => {
    if (value === null || path.length > MAX_DEPTH) return;
    if (isObject(value) && (!Array.isArray(value) || value.some(isMessage))) {
      for (const key of Object.keys(value).slice(0, MAX_FIELDS))
        if (values.size < MAX_FIELDS) add(value[key], [...path, key]);
    } else if (isShallow(value, MAX_DEPTH))
      values.set(
        path.join('.') || WHOLE_ROW,
        typeof value === 'string' ? value : JSON.stringify(value),
      );
  };
  add(json, []);
  return values;
}

/** An array of these, such as `choices`, holds several texts. Any other may be a list of moves. */
function isMessage(item: unknown): boolean {
  if (typeof item === 'string') return item.trim().includes('\n');
  return (
    isObject(item) && ['role', 'message', 'content', 'finish_reason'].some((key) => key in item)
  );
}

function isShallow(value: unknown, depth: number): boolean {
  return (
    !isObject(value) ||
    (depth > 0 && Object.values(value).every((inner) => isShallow(inner, depth - 1)))
  );
}

function isArrayOfRecords(value: unknown): value is unknown[] {
  return Array.isArray(value) && isObject(value[0]) && !Array.isArray(value[0]);
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}
