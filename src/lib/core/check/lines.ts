import { IntList } from './int-list';

/** One value, with or without a key, as a pretty-printer puts on a line. */
const FIELD = /^"\w+": ?[^[\]{}>]*$|^\s*(?:["']?\w+["']?\s?:\s*)?["']?[\w .-]{0,40}["']?,?\s?$/;
const KEYED_FIELD = /^\s*(?:- )?(step|move|dis[ck]|from|to|source|target|destination): *\S+ *$/i;
const CLOCK_OR_DATE = /\b\d{4}-\d\d-\d\dT?|\b\d\d:\d\d:\d\d(?:[.,]\d{1,9})?Z?/g;
const BEYOND_ASCII = /[\u0080-\uffff]/;
const COLOUR_CODE = /\p{Cc}\[[\d;]{0,20}m/gu;
const MOST_FIELDS = 16;

/** The lines of a text, counted from 1. It keeps offsets, not copies. */
export class Lines {
  readonly count: number;
  private readonly isAscii: boolean;
  private readonly starts = new IntList();

  constructor(private readonly text: string) {
    this.isAscii = !BEYOND_ASCII.test(text);
    this.starts.push(0);
    const lineEnd = /\r?\n|[\r\u2028]/g;
    while (lineEnd.test(text)) this.starts.push(lineEnd.lastIndex);
    this.count = this.starts.length;
    this.starts.push(text.length + 1);
  }

  offsetOf(line: number): number {
    return this.starts.get(line - 1);
  }

  /** A line as it was written, without the space around it. */
  written(line: number): string {
    return this.untrimmed(line).trim();
  }

  /** A line with look-alike characters made plain, and without colour codes and time stamps. */
  plain(line: number): string {
    let text = this.untrimmed(line);
    if (text.includes('\x1b')) text = text.replace(COLOUR_CODE, '');
    if (!this.isAscii && BEYOND_ASCII.test(text)) {
      text = text.normalize('NFKC').replace(/[٠-٩۰-۹]/g, (digit) => `${digit.charCodeAt(0) % 16}`);
    }
    return /\d\d[:-]\d\d[:-]/.test(text) ? text.replace(CLOCK_OR_DATE, ' ') : text;
  }

  /** The start of a line in quotes, for a message. */
  quote(line: number): string {
    const text = this.written(line);
    return `"${text.length > 60 ? `${text.slice(0, 60)}…` : text}"`;
  }

  /** The last line of a record that starts here and has one field a line, as in JSON or YAML. */
  recordEnd(line: number, text: string): number {
    const last = Math.min(line + MOST_FIELDS, this.count);
    const ending = text.trimEnd().at(-1);
    if (ending === '{' || ending === '[') {
      let end = line + 1;
      while (end < last && this.written(end).length < 80 && FIELD.test(this.written(end))) end++;
      const holdsRows = /\w[ ,-]+\w/.test(end > line + 1 ? this.written(line + 1) : '');
      return end <= last && !holdsRows && /^[\]}],?$/.test(this.written(end)) ? end : line;
    }
    if (!text.includes(':')) return line;
    const keys: string[] = [];
    for (let at = line; at <= last && text.length < 80; at++) {
      const key = KEYED_FIELD.exec(at === line ? text : this.written(at))?.[1].toLowerCase();
      if (!key || keys.includes(key)) break;
      keys.push(key);
    }
    return keys.includes('from') && keys.includes('to') ? line + keys.length - 1 : line;
  }

  /** A line as it stands in the text. */
  untrimmed(line: number): string {
    return this.text.slice(this.starts.get(line - 1), this.starts.get(line) - 1);
  }
}
