import type { FileNote } from 'ngx-hanoi/core';

/** Bounds the memory that one text can take. */
const MAX_PARTS = 2 ** 23;
const STRING = String.raw`"[^"\\\n]*(?:\\.[^"\\\n]*)*`;
/** What Python writes and `JSON.parse` refuses, and ids that it would round. */
const ODD_NUMBER = String.raw`NaN|-?Infinity|(?<![\d.])-?\d{16,}(?![\d.eE])`;
const MAY_HAVE_ODD_NUMBER = /[:,[]\s*-?(?:NaN|Infinity|\d{16})/;
const STRING_OR_ODD_NUMBER = new RegExp(`${STRING}"?|(${ODD_NUMBER})`, 'g');
const TOKEN = String.raw`\s*(?:([[\]{}:,])|(${STRING}")|-?\d[\d.eE+-]*|true|false|null|${ODD_NUMBER})`;

/** The value, with odd numbers as text, or `undefined` for what is not JSON. */
export function parseJson(text: string): unknown {
  if (hasTooManyParts(text)) return undefined;
  try {
    const quoted = MAY_HAVE_ODD_NUMBER.test(text)
      ? text.replace(STRING_OR_ODD_NUMBER, (all, odd?: string) => (odd ? `"${odd}"` : all))
      : text;
    // `trim` also takes the mark that each of several joined files begins with.
    return JSON.parse(quoted.trim());
  } catch {
    return undefined;
  }
}

function hasTooManyParts(text: string): boolean {
  if (text.length <= MAX_PARTS / 2) return false;
  let parts = 0;
  for (const [mark] of text.matchAll(/[[{,]/g))
    if ((parts += mark === ',' ? 1 : 2) > MAX_PARTS) return true;
  return false;
}

/** Where the text stops being JSON, which `JSON.parse` tells only for some faults and browsers. */
export function jsonFault(text: string, start: number): FileNote {
  const [tokens, value] = [new RegExp(TOKEN, 'y'), '[{"0'];
  const closers: string[] = [];
  let [at, due] = [(tokens.lastIndex = start), value];
  for (
    let token;
    closers.length < MAX_PARTS && (token = tokens.exec(text));
    at = tokens.lastIndex
  ) {
    const kind = token.at(1) ?? (token[2] ? '"' : '0');
    if (!due.includes(kind)) break;
    if ('[{'.includes(kind)) closers.push(kind === '[' ? ']' : '}');
    if (']}'.includes(kind)) closers.pop();
    const closer = closers.at(-1);
    if ('[{,'.includes(kind)) due = (closer === '}' ? '"' : value) + (kind === ',' ? '' : closer);
    else if (kind === ':') due = value;
    else if (kind === '"' && !due.includes('0')) due = ':';
    else due = closer ? `,${closer}` : '';
  }
  const rest = text.slice(at).trimStart();
  const before = rest ? text.slice(0, -rest.length) : text.trimEnd();
  let line = 1;
  for (let end = 0; (end = before.indexOf('\n', end) + 1);) line++;
  const isCut = closers.length > 0 && !/[\n\]}]/.test(rest.trimEnd());
  return { code: 'broken-json', line, column: before.length - before.lastIndexOf('\n'), isCut };
}
