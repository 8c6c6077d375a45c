import { LIMITS, type Deed, type Halt, type Limit, type Recording } from './recording';

const LONGEST_VALUE = 24;
const LONGEST_MESSAGE = 400;
const MOST_ARGUMENTS = 8;

/** Hears all that a program does, in either language, and throws into it at a limit. */
export class Recorder {
  /** Homework ends with a call of its own. The top level is cut off there, and that is no error. */
  hasCalledSolve = false;

  private deeds: Deed[] = [];
  private used = { lines: 0, calls: 0, output: 0 };
  /** The line that each caller has reached. */
  private readonly callers: number[] = [];
  private line = 0;
  private preface: string | undefined;
  private topLevelOutput = '';
  private halt: Halt | undefined;
  /** Where an exception that is still in flight was thrown. */
  private thrown: { line: number; deeds: number } | undefined;

  get recording(): Recording {
    return { deeds: this.deeds, preface: this.preface, halt: this.halt };
  }

  /** The top level has run. */
  begin(): void {
    this.spend('lines', 0);
    this.preface = this.topLevelOutput;
    this.deeds = [];
    this.used = { lines: 0, calls: 0, output: 0 };
    this.line = 0;
    this.thrown = undefined;
    this.callers.length = 0;
  }

  at(line: number): void {
    this.spend('lines', 1);
    this.line = line;
    this.thrown = undefined;
  }

  enter(name: string, firstLine: number, ...values: unknown[]): void {
    if (name === 'solve' && this.preface === undefined) {
      this.hasCalledSolve = true;
      throw new Error('The top level ends here.');
    }
    this.spend('calls', 1);
    if (this.callers.length === LIMITS.depth) this.stop('depth');
    this.deeds.push({ kind: 'call', name, args: shown(values), firstLine, line: this.line });
    this.callers.push(this.line);
    this.line = firstLine;
  }

  leave(): void {
    if (this.halt) return;
    this.deeds.push({ kind: 'return', line: this.line });
    this.line = this.callers.pop() ?? 0;
  }

  move(...values: unknown[]): void {
    this.spend('calls', 1);
    if (this.preface !== undefined)
      this.deeds.push({ kind: 'move', args: shown(values), line: this.line });
  }

  print(whole: string): void {
    const text = whole.slice(0, Math.max(0, LIMITS.output - this.used.output));
    if (text && !this.halt) {
      this.deeds.push({ kind: 'print', text, line: this.line });
      if (this.callers.length === 0) this.topLevelOutput += text;
    }
    this.spend('output', whole.length);
  }

  threw(): void {
    this.thrown ??= { line: this.line, deeds: this.deeds.length };
  }

  /** An exception has ended the program. The returns that it caused are taken back. */
  fail(message: string, line = this.thrown?.line ?? this.line): void {
    if (this.halt) return;
    this.deeds = this.deeds.slice(0, this.thrown?.deeds);
    this.halt = {
      kind: 'error',
      message: message.slice(0, LONGEST_MESSAGE),
      line: line || undefined,
    };
  }

  private spend(limit: keyof typeof this.used, amount: number): void {
    this.used[limit] += amount;
    if (this.halt || this.used[limit] > LIMITS[limit]) this.stop(limit);
  }

  private stop(limit: Limit): never {
    this.halt ??= { kind: 'limit', limit, line: this.line };
    throw new Error('The program was stopped.');
  }
}

function shown(values: readonly unknown[]): string[] {
  return values.slice(0, MOST_ARGUMENTS).map((value) => textOf(value).slice(0, LONGEST_VALUE));
}

export function textOf(value: unknown): string {
  const text = String(value);
  try {
    return typeof value === 'object' && !(value instanceof Error) ? JSON.stringify(value) : text;
  } catch {
    // It refers to itself.
    return text;
  }
}
