import { MAX_CHECKED_CHARACTERS } from 'ngx-hanoi/core';
import { decodeText, type Bytes } from './decode';
import { InputError } from './input-error';

/** Runs of whole lines. A line that is above the size limit is `undefined`. */
export type Lines = AsyncIterable<readonly (string | undefined)[]>;

/** Room for a first answer of 20 disks. */
const MAX_PEEKED_LINES = 1_200_000;
/** Room to look past a row that is too large. */
const MAX_KEPT = 2 * MAX_CHECKED_CHARACTERS;

/** A stream of text whose opening can be read several times, to find out what it holds. */
export class TextSource {
  bytesRead = 0;

  private readonly pieces: AsyncGenerator<string, void>;
  private readonly kept: string[] = [];
  private keptLength = 0;
  private lineLength = 0;

  constructor(bytes: Bytes) {
    this.pieces = decodeText(bytes, (count) => (this.bytesRead += count));
  }

  /** The opening lines, which can be read again afterwards. */
  async *peekLines(): Lines {
    let count = 0;
    for await (const run of linesOf(this.peek())) {
      yield run;
      if ((count += run.length) > MAX_PEEKED_LINES) return;
    }
  }

  /** The lines from the first, for the last time: nothing more is kept. */
  takeLines(): Lines {
    return linesOf(this.take());
  }

  async whole(): Promise<string> {
    while (this.keptLength <= MAX_CHECKED_CHARACTERS && (await this.keepNext()));
    if (this.keptLength > MAX_CHECKED_CHARACTERS)
      throw new InputError({ code: 'too-large', megabytes: MAX_CHECKED_CHARACTERS / 2 ** 20 });
    return this.kept.join('');
  }

  async close(): Promise<void> {
    await this.pieces.return();
  }

  private async *peek(): AsyncGenerator<string> {
    for (let at = 0; at < this.kept.length || (await this.keepNext()); at++) yield this.kept[at];
  }

  private async *take(): AsyncGenerator<string> {
    yield* this.kept.splice(0);
    yield* this.pieces;
  }

  private async keepNext(): Promise<boolean> {
    if (this.keptLength > MAX_KEPT) return false;
    const { done, value } = await this.pieces.next();
    if (done) return false;
    // Unmarked UTF-16 and many binary files are valid UTF-8.
    if (this.keptLength === 0 && value.slice(0, 16).includes('\0'))
      throw new InputError({ code: 'not-utf8' });
    const lineEnd = Math.max(value.lastIndexOf('\n'), value.lastIndexOf('\r'));
    // The rest of a line that is too long is never read.
    const piece = lineEnd < 0 && this.lineLength > MAX_CHECKED_CHARACTERS ? '' : value;
    this.lineLength = lineEnd < 0 ? this.lineLength + piece.length : piece.length - lineEnd - 1;
    this.keptLength += piece.length;
    this.kept.push(piece);
    return true;
  }
}

async function* linesOf(pieces: AsyncIterable<string>): Lines {
  let open: string | undefined = '';
  let isAfterReturn = false;
  for await (const piece of pieces) {
    if (piece === '') continue;
    const lines: (string | undefined)[] = piece
      .slice(Number(isAfterReturn && piece.startsWith('\n')))
      .split(/\r\n?|\n/);
    isAfterReturn = piece.endsWith('\r');
    lines[0] =
      open === undefined || open.length > MAX_CHECKED_CHARACTERS
        ? undefined
        : open + (lines[0] ?? '');
    open = lines.pop();
    yield lines;
  }
  if (open !== '') yield [open];
}
