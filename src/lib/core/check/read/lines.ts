import { MAX_CLAUSES } from '../limits';
import { Refusal } from '../refusal';

/** A text's lines, from 0. They are cut when asked for, since a million strings are dear to keep. */
export class Lines {
  readonly length: number;
  readonly text: string;
  private readonly starts = [0];

  constructor(text: string) {
    this.text =
      text.includes('\r') || text.includes('\u2028') ? text.replace(/\r\n?|\u2028/g, '\n') : text;
    for (let at = 0; (at = this.text.indexOf('\n', at) + 1);)
      if (this.starts.push(at) > MAX_CLAUSES)
        throw new Refusal({ code: 'too-many-lines', limit: MAX_CLAUSES });
    this.length = this.starts.push(this.text.length + 1) - 1;
  }

  at(index: number): string {
    return index < this.length
      ? this.text.slice(this.starts[index], this.starts[index + 1] - 1)
      : '';
  }

  slice(start: number, end: number): string[] {
    const lines: string[] = [];
    for (let at = Math.max(start, 0); at < Math.min(end, this.length); at++)
      lines.push(this.at(at));
    return lines;
  }

  /** The line that holds a character, or -1 for none. */
  indexAt(offset: number): number {
    return this.starts.findLastIndex((start) => start <= offset);
  }
}
