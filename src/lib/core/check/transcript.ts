import { withoutAsides } from './asides';
import { forEachClause, type Clause } from './clauses';
import { IntList } from './int-list';
import type { Lines } from './lines';
import { skeletonOf, type Skeleton } from './skeleton';
import { Table } from './table';
import type { Token } from './token';
import type { Tokenizer } from './tokenizer';

/** What the first pass found on a line. `continued` is a later line of a pretty-printed record. */
const LINE_KINDS = ['blank', 'text', 'state', 'header', 'moves', 'continued'] as const;
export type LineKind = (typeof LINE_KINDS)[number];

const REMEMBERED_LINES = 1000;

/** Everything in a text that may be a move, in order. Such an entry is known by its index. */
export class Transcript {
  /** The peg names met, as first written. A named peg's value is its index here. */
  readonly names: string[] = [];
  table: Table | undefined;
  private readonly nameIndex = new Map<string, number>();
  private readonly skeletons: Skeleton[] = [];
  private readonly skeletonIndex = new Map<string | Skeleton, number>();
  private readonly kinds = new IntList();
  private readonly entryLines = new IntList();
  private readonly entrySkeletons = new IntList();
  private readonly entryStarts = new IntList();
  private readonly values = new IntList();
  private readonly seen = new Map<string, number>();
  private previous = { wording: [] as string[], place: 0, skeleton: -1 };

  constructor(
    readonly lines: Lines,
    readonly tokenizer: Tokenizer,
    private readonly onAdvance: (offset: number) => void,
  ) {
    for (let line = 1; line <= lines.count; line++) {
      if (line % 16384 === 0) onAdvance(lines.offsetOf(line));
      const written = lines.untrimmed(line);
      if (this.repeatsLine(written, line)) continue;
      let text = lines.plain(line);
      const end = lines.recordEnd(line, text);
      for (let more = line + 1; more <= end; more++) text += ` ${lines.plain(more)}`;
      const before = this.length;
      const kind = this.readLine(text, line);
      const isOneMove = end === line && this.length === before + 1;
      if (isOneMove && written.length < 200 && this.seen.size < REMEMBERED_LINES)
        this.seen.set(written, before);
      this.kinds.push(LINE_KINDS.indexOf(kind));
      for (; line < end; line++) this.kinds.push(LINE_KINDS.indexOf('continued'));
    }
  }

  get length(): number {
    return this.entryLines.length;
  }

  kindOf(line: number): LineKind {
    return line < 1 || line > this.lines.count ? 'blank' : LINE_KINDS[this.kinds.get(line - 1)];
  }

  lineOf(entry: number): number {
    return this.entryLines.get(entry);
  }

  skeletonOf(entry: number): Skeleton {
    return this.skeletons[this.entrySkeletons.get(entry)];
  }

  valueOf(entry: number, column: number): number {
    return this.values.get(this.entryStarts.get(entry) + column);
  }

  /** Most long lists have only a hundred or so different lines, so each is read once. */
  private repeatsLine(written: string, line: number): boolean {
    const earlier =
      this.seen.size < REMEMBERED_LINES && written.length < 200
        ? this.seen.get(written)
        : undefined;
    if (earlier === undefined) return false;
    this.kinds.push(LINE_KINDS.indexOf('moves'));
    this.entryLines.push(line);
    this.entrySkeletons.push(this.entrySkeletons.get(earlier));
    this.entryStarts.push(this.entryStarts.get(earlier));
    return true;
  }

  private readLine(text: string, line: number): LineKind {
    if (text.trim() === '') return 'blank';
    const row = this.table?.read(text);
    if (row && !row.values.some(({ sense }) => sense === 'from')) {
      this.add(
        line,
        this.intern(row.skeleton, () => row.skeleton),
        row.values,
        0,
      );
      return 'moves';
    }
    const offset = this.lines.offsetOf(line);
    const all = this.tokenizer.cut(withoutPrompt(text), (at) => this.onAdvance(offset + at));
    const tokens = withoutAsides(all);
    const before = this.length;
    const header = this.headerOn(text, tokens);
    if (header) {
      this.table = header;
      this.seen.clear();
      return 'header';
    }
    forEachClause(tokens, (clause) => {
      const skeleton = this.skeletonFor(tokens, clause);
      if (skeleton >= 0) this.add(line, skeleton, tokens, clause.start);
    });
    if (this.length > before) return 'moves';
    const isState =
      tokens !== all && !tokens.some(({ sense }) => sense === 'to' || sense === 'from');
    return isState ? 'state' : 'text';
  }

  private headerOn(text: string, tokens: readonly Token[]): Table | undefined {
    if (tokens.length > 80 || tokens.some((t) => t.kind === 'number' || t.text === '>'))
      return undefined;
    const header = Table.headedBy(text, this.tokenizer);
    // "source, target" over and over is a list of moves between pegs named by role.
    const hasLabel = tokens.some(({ kind, family }) => kind === 'word' && !family);
    const letters = tokens.filter(({ family }) => family === 'upper' || family === 'lower');
    const mayBeMove = hasLabel
      ? letters.length === 2 || /\bfrom \w+ to\b/i.test(text)
      : !this.precedesLetters();
    return mayBeMove && !/\bfrom (?:peg|rod) +to\b/i.test(text) ? undefined : header;
  }

  /** Whether the line after the one being read holds letters or numbers rather than role names. */
  private precedesLetters(): boolean {
    const next = Math.min(this.kinds.length + 2, this.lines.count);
    return /\b[A-Ca-c0-3]\b|--/.test(this.lines.written(next)) && this.length === 0;
  }

  private skeletonFor(tokens: readonly Token[], clause: Clause): number {
    const { start, end, first, second, isInline } = clause;
    const pegPlaces = Math.max(first - start, -1) * 1024 + Math.max(second - start, -1);
    const place = pegPlaces * 4 + (isInline ? 2 : 0) + (start === 0 ? 1 : 0);
    // Nearly every clause repeats the one before, which spares building a key.
    const { previous } = this;
    let repeats = previous.place === place && previous.wording.length === end - start;
    for (let at = start; repeats && at < end; at++)
      repeats = previous.wording[at - start] === wordingAt(tokens, clause, at);
    if (repeats) return previous.skeleton;

    const wording = Array.from({ length: end - start }, (_, at) =>
      wordingAt(tokens, clause, start + at),
    );
    const skeleton = this.intern(`${place} ${wording.join(' ')}`, () => skeletonOf(tokens, clause));
    this.previous = { wording, place, skeleton };
    return skeleton;
  }

  private intern(key: string | Skeleton, describe: () => Skeleton | undefined): number {
    let index = this.skeletonIndex.get(key);
    if (index === undefined) {
      const skeleton = describe();
      index = skeleton ? this.skeletons.push(skeleton) - 1 : -1;
      this.skeletonIndex.set(key, index);
    }
    return index;
  }

  private add(line: number, skeleton: number, tokens: readonly Token[], start: number): void {
    this.entryLines.push(line);
    this.entrySkeletons.push(skeleton);
    this.entryStarts.push(this.values.length);
    for (const offset of this.skeletons[skeleton].offsets) {
      const { kind, value, text, written } = tokens[start + offset];
      let stored = kind === 'word' ? this.nameIndex.get(text) : value;
      if (stored === undefined) this.nameIndex.set(text, (stored = this.names.push(written) - 1));
      this.values.push(stored);
    }
  }
}

/** The text of a token, or the sort of name for a peg. */
function wordingAt(tokens: readonly Token[], { first, second }: Clause, at: number): string {
  const { family, text } = tokens[at];
  return !family || (at !== first && at !== second)
    ? text
    : family === 'word'
      ? '@word'
      : '@letter';
}

/** A program whose input is piped prints its first move on the line of its prompt. */
function withoutPrompt(line: string): string {
  return line.replace(
    /^\s{0,8}(?:enter|how many|input|number of|please)\b[^:?]{0,60}[:?] {0,8}(?:\d+ +(?=\p{L}))?(?=\S.{3})/iu,
    '',
  );
}
