import type { Cue } from './cues';
import type { Skeleton } from './skeleton';
import { numberToken, type Token } from './token';
import type { Tokenizer } from './tokenizer';
import { labelSense } from './vocabulary';

/** A table whose header names the columns of the two pegs. */
export class Table {
  /** The start and the goal that an exported game carries in its rows. */
  positions: { start?: string; goal?: string } = {};
  private readonly skeletons = new Map<boolean, Skeleton>();
  private readonly columns: number[];

  private constructor(
    private readonly delimiter: string | RegExp,
    private readonly titles: readonly string[],
    private readonly cues: readonly Cue[],
    private readonly tokenizer: Tokenizer,
  ) {
    const wanted: Cue[] = ['from', 'to', 'disk', 'step'];
    this.columns = wanted.map((cue) => cues.indexOf(cue)).filter((column) => column >= 0);
  }

  /** The table that a line heads, if it is a header. */
  static headedBy(line: string, tokenizer: Tokenizer): Table | undefined {
    if (line.length > 400 || /[\d[{]|[(:=>]\s*[^\w\s]*$/.test(line.replace(/\(\w+\)/g, '')))
      return undefined;
    const delimiter = ['\t', ';', ',', '|', '│', '&'].find((mark) => line.includes(mark)) ?? /\s+/;
    let titles = cellsOf(line, delimiter);
    if (typeof delimiter !== 'string')
      titles = titles.filter((title) => !/^(peg|rod)$/i.test(title));
    const cells = titles.map((title) => tokenizer.cut(title));
    const hasPlainPair = cells.some(([token]) => token?.sense === 'from');
    const cues = cells.map((cell) => titleCue(cell, hasPlainPair));
    // "start to end" is a move between pegs named by role.
    const isMove =
      typeof delimiter !== 'string' &&
      cells.flat().filter(({ family }) => family === 'word').length > 1 &&
      cells.flat().some(({ sense }) => sense === 'to');
    const isHeader =
      !isMove &&
      cells.every((cell) => cell.length <= 6) &&
      (typeof delimiter === 'string' || cues.filter((cue) => !cue).length <= 1) &&
      cues.includes('from') &&
      cues.includes('to');
    if (!isHeader) return undefined;
    const names = titles.map((title) => title.toLowerCase());
    return new Table(delimiter, names, cues, tokenizer);
  }

  /** The values of a row, or `undefined` if the line is not a whole row. */
  read(line: string): { skeleton: Skeleton; values: Token[] } | undefined {
    if (line.length > 2000) return undefined;
    const cells = cellsOf(line, this.delimiter);
    if (line.includes('[') && cells[0].includes('[')) return undefined;
    if (
      typeof this.delimiter === 'string' &&
      cells.slice(this.titles.length).some((cell) => cell !== '')
    )
      return undefined;
    const values: Token[] = [];
    for (const column of this.columns) {
      const value = this.valueOf(cells[column] ?? '', values.length < 2);
      if (!value) return undefined;
      values.push(value);
    }
    if (values[0].kind !== values[1].kind) return undefined;
    if (!this.positions.start) {
      const [start, goal] = ['start', 'goal'].map((title) => cells[this.titles.indexOf(title)]);
      if (start && goal) this.positions = { start, goal };
    }
    return { skeleton: this.skeletonFor(values[0].kind === 'word'), values };
  }

  private valueOf(cell: string, isPeg: boolean): Token | undefined {
    if (/^\d{1,9}$/.test(cell)) return numberToken(Number(cell));
    const tokens = this.tokenizer.cut(cell.replace(/[.,]0{1,2}$/, ''));
    if (isPeg && tokens.length === 1 && tokens[0].family) return tokens[0];
    const numbers = tokens.filter(({ kind }) => kind === 'number');
    if (!isPeg) {
      // A spreadsheet may group the digits of a step number, which only orders the rows.
      const value = Number(cell.replace(/\D/g, ''));
      return numbers.length > 1 && value < 1e9 ? numberToken(value) : numbers[0];
    }
    const letters = tokens.filter(({ family }) => family === 'upper' || family === 'lower');
    const words = tokens.filter(({ kind, sense }) => kind === 'word' && sense !== 'peg');
    const found = [letters, numbers, words].find((group) => group.length > 0);
    return found?.length === 1 ? found[0] : undefined;
  }

  private skeletonFor(hasNamedPegs: boolean): Skeleton {
    const cues = this.columns.map((column) => this.cues[column]);
    const skeleton = this.skeletons.get(hasNamedPegs) ?? {
      offsets: cues.map((_, index) => index),
      cues,
      layout: `table ${hasNamedPegs} ${cues.join()}`,
      words: [],
      intro: '',
      label: '',
      hasNamedPegs,
      hasDirection: true,
      isInline: false,
      isMention: false,
      isOffered: false,
      opensLiteral: false,
      isComment: false,
      hasDots: false,
      hasLooseEnd: false,
    };
    this.skeletons.set(hasNamedPegs, skeleton);
    return skeleton;
  }
}

function cellsOf(line: string, delimiter: string | RegExp): string[] {
  const row = delimiter === '|' ? line.replace(/^\s*\|/, '') : line;
  const parts = (typeof delimiter === 'string' ? row : row.trim()).split(delimiter);
  if (!row.includes('"')) return parts.map((part) => part.trim());
  const cells: string[] = [];
  let isQuoted = false;
  for (const part of parts) {
    if (isQuoted) cells[cells.length - 1] += `${String(delimiter)}${part}`;
    else cells.push(part);
    if (part.includes('"') && part.split('"').length % 2 === 0) isQuoted = !isQuoted;
  }
  return cells.map((cell) => (cell.includes('"') ? cell.replaceAll('"', '') : cell).trim());
}

function titleCue(cell: readonly Token[], hasPlainPair: boolean): Cue {
  for (const { sense, text, kind } of cell) {
    if (kind !== 'word') continue;
    if (sense === 'from' || sense === 'to' || sense === 'disk' || sense === 'step') return sense;
    const label = labelSense(text);
    // Beside "from", a column called "start" holds the start of the puzzle.
    if (label && !(hasPlainPair && label === 'from')) return label;
  }
  return undefined;
}
