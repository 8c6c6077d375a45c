import { limitFor, LIMITS, type Limit, type Plan } from './plan';
import type { Action, Halt, Recording, Start } from './recording';

const LONGEST_VALUE = 24;
const LONGEST_MESSAGE = 400;
const MOST_ARGUMENTS = 8;
/** Input runs out after this many reads, which ends a menu that would ask for ever. */
const MOST_INPUTS = 20;
const LINES_OF_A_PEEK = 2000;

/** Records what a program does, in either language, and stops it by throwing when the run ends. */
export class Recorder {
  private actions: Action[] = [];
  private used = { lines: 0, calls: 0, output: 0 };
  private inputs = 0;
  /** The line that each caller has reached. */
  private readonly callers: number[] = [];
  private line = 0;
  private preface = '';
  private start: Start | undefined;
  private isDone = false;
  private halt: Halt | undefined;
  /** The line and the number of actions at which the exception now propagating was thrown. */
  private thrown: { line: number; actions: number } | undefined;

  constructor(readonly plan: Plan) {
    if (!plan.watch) this.start = { types: [], hasTower: false };
  }

  get recording(): Recording {
    return { actions: this.actions, preface: this.preface, start: this.start, halt: this.halt };
  }

  /** Whether the watched call is yet to come. */
  get isWaiting(): boolean {
    return !this.start && !this.halt;
  }

  /** How many calls are in progress. */
  get depth(): number {
    return this.callers.length;
  }

  /**
   * Whether to ignore an error at the top level and call the function anyway, because our made-up
   * input may have caused the error.
   */
  get excusesError(): boolean {
    return this.isWaiting && this.inputs > 0 && !!this.plan.call;
  }

  /** The next line of input, or undefined once the input has run out. */
  input(): string | undefined {
    return this.inputs++ < MOST_INPUTS ? this.plan.input : undefined;
  }

  isWatched(name: string, firstLine: number): boolean {
    return name === this.plan.watch?.name && firstLine === this.plan.watch.line;
  }

  /**
   * Starts recording, just before the watched call. `lists` has the items of each list that the
   * call can reach. Returns the index and the new disks of each tower that must be resized.
   */
  begin(types: Start['types'], lists: readonly string[][]): [list: number, disks: number[]][] {
    const { disks, ownSize, isPeek, args } = this.plan;
    const towers = towersAmong(lists).filter((at) => isPeek || lists[at].length === ownSize);
    this.start = { types, hasTower: towers.length > 0 };
    this.used = { lines: 0, calls: 0, output: 0 };
    this.callers.length = 0;
    if (!args || ownSize === disks) return [];
    return towers.map((at) => [at, towerLike(lists[at], disks)]);
  }

  at(line: number): void {
    this.spend('lines', 1);
    if (this.plan.isPeek && this.start && this.used.lines > LINES_OF_A_PEEK) this.isDone = true;
    this.line = line;
    this.thrown = undefined;
  }

  enter(name: string, firstLine: number, ...args: string[]): void {
    this.spend('calls', 1);
    if (this.depth === LIMITS.depth) this.stop('depth');
    this.record({ kind: 'call', name, args: shortened(args), firstLine, line: this.line });
    if (this.plan.isPeek && this.depth > 0 && this.isWatched(name, firstLine)) this.isDone = true;
    this.callers.push(this.line);
    this.line = firstLine;
  }

  leave(): void {
    this.record({ kind: 'return', line: this.line });
    this.line = this.callers.pop() ?? 0;
    const { watch, runsOn } = this.plan;
    if (watch && !runsOn && this.start && this.depth === 0 && !this.thrown) this.isDone = true;
  }

  move(...args: string[]): void {
    this.spend('calls', 1);
    this.record({ kind: 'move', args: shortened(args), line: this.line });
  }

  print(whole: string): void {
    const text = whole.slice(0, Math.max(0, this.limit('output') - this.used.output));
    if (this.isWaiting) this.preface += text;
    if (text) this.record({ kind: 'print', text, line: this.line });
    this.spend('output', whole.length);
  }

  result(text: string): void {
    this.spend('output', text.length);
    this.record({ kind: 'result', text, line: this.line });
  }

  change(kind: 'take' | 'put', list: string, text: string): void {
    this.record({ kind, list, text: text.slice(0, LONGEST_MESSAGE), line: this.line });
  }

  threw(): void {
    this.thrown ??= { line: this.line, actions: this.actions.length };
  }

  /** Records an uncaught exception, and drops the actions recorded while the stack unwound. */
  fail(message: string, line = this.thrown?.line ?? this.line): void {
    if (this.halt || this.isDone) return;
    this.actions = this.actions.slice(0, this.thrown?.actions);
    this.halt = {
      kind: 'error',
      message: message.slice(0, LONGEST_MESSAGE),
      line: line || undefined,
    };
  }

  /** Ends the run. Code that the program scheduled for later throws as soon as it is traced. */
  end(): void {
    this.isDone = true;
  }

  private record(action: Action): void {
    if (this.start && !this.halt && !this.isDone) this.actions.push(action);
  }

  private limit(limit: Limit): number {
    return limitFor(limit, this.plan.disks);
  }

  private spend(limit: keyof typeof this.used, amount: number): void {
    this.used[limit] += amount;
    if (this.isDone || this.halt || this.used[limit] > this.limit(limit)) this.stop(limit);
  }

  private stop(limit: Limit): never {
    if (!this.isDone) this.halt ??= { kind: 'limit', limit, line: this.line };
    throw new Error('The program was stopped.');
  }
}

function shortened(args: readonly string[]): string[] {
  return args.slice(0, MOST_ARGUMENTS).map((text) => text.slice(0, LONGEST_VALUE));
}

/**
 * The indexes of the lists that look like towers: those of consecutive numbers, or else the first
 * list of plain values. There are none unless two lists are empty, as the other pegs would be.
 */
function towersAmong(lists: readonly string[][]): number[] {
  if (lists.filter((items) => items.length === 0).length < 2) return [];
  const where = (fits: (item: string, at: number, items: string[]) => boolean): number[] =>
    lists.flatMap((items, at) => (items.length > 0 && items.every(fits) ? at : []));
  const numbered = where((item, at, [first]) => Math.abs(Number(item) - Number(first)) === at);
  return numbered.length > 0 ? numbered : where((item) => !/^[[({]/.test(item)).slice(0, 1);
}

/** A tower of another height, numbered in the same direction and from the same number. */
export function towerLike(items: readonly string[], disks: number): number[] {
  const rising = Array.from({ length: disks }, (_, at) => at + (items.includes('0') ? 0 : 1));
  return Number(items[0]) < Number(items[1]) ? rising : rising.reverse();
}
