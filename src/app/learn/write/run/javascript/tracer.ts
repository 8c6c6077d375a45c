import { LIST_SEARCH } from '../plan';
import type { Recorder } from '../recorder';

type Named = readonly [name: string, value: unknown];

interface WatchedList {
  readonly name: string;
  readonly list: unknown[];
  before: unknown[];
}

/** Receives the calls of instrumented code, and passes them to the `Recorder` as strings. */
export class Tracer {
  private lists: WatchedList[] = [];
  /**
   * For each object passed to the watched call, its parameter's name, which is shown in its place.
   */
  private readonly labels = new Map<unknown, string>();

  constructor(
    private readonly recorder: Recorder,
    private readonly variables: readonly string[],
  ) {}

  get depth(): number {
    return this.recorder.depth;
  }

  at(line: number): void {
    this.reportChanges();
    this.recorder.at(line);
  }

  /** Records a call, and returns its arguments: for the watched call, those that the plan sets. */
  enter(name: string, line: number, params: object, read: (name: string) => unknown): unknown[] {
    this.reportChanges();
    let args: Named[] = Object.entries(params);
    if (this.recorder.isWaiting && this.recorder.isWatched(name, line)) {
      args = args.map(([param, value], at) => [param, this.recorder.plan.args?.[at] ?? value]);
      this.begin(args, read);
    }
    const values = args.map(([, value]) => value);
    this.recorder.enter(name, line, ...values.map((value) => this.shown(value)));
    return values;
  }

  leave(): void {
    this.reportChanges();
    this.recorder.leave();
  }

  threw(): void {
    this.recorder.threw();
  }

  returned(depth: number, value: unknown): unknown {
    if (depth === 1 && this.recorder.plan.watch && !this.recorder.isWaiting && value)
      for (const item of Array.isArray(value) ? value : [value]) this.recorder.result(textOf(item));
    return value;
  }

  /** Records a yielded item, unless an outer generator is only passing on an inner one's item. */
  yielded(depth: number, value: unknown): unknown {
    if (depth === this.depth) this.recorder.result(textOf(value));
    return value;
  }

  shown(value: unknown): string {
    return this.labels.get(value) ?? textOf(value);
  }

  private begin(args: readonly Named[], read: (name: string) => unknown): void {
    const scope = ['this', ...this.variables].flatMap((name): Named[] => {
      try {
        return [[name, read(name)]];
      } catch {
        // The variable is not visible from the watched function.
        return [];
      }
    });
    const lists = listsWithin([...args, ...scope]);
    for (const [name, value] of args) if (isObject(value)) this.labels.set(value, name);
    const types = args.map(([, value]) =>
      typeof value === 'number' ? 'number' : typeof value === 'string' ? 'text' : 'other',
    );
    const items = lists.map(([, list]) => list.map(textOf));
    for (const [at, disks] of this.recorder.begin(types, items))
      lists[at][1].splice(0, Infinity, ...disks);
    this.lists = lists.map(([name, list]) => ({ name, list, before: [...list] }));
  }

  private reportChanges(): void {
    for (const watched of this.lists) {
      const { name, list, before } = watched;
      if (list.length === before.length || list.length > LIST_SEARCH.longestLog) continue;
      const [short, long] = list.length < before.length ? [list, before] : [before, list];
      const isAtEnd = short.every((item, at) => item === long[at]);
      const items = isAtEnd ? long.slice(short.length) : long.slice(0, long.length - short.length);
      watched.before = [...list];
      for (const item of items)
        this.recorder.change(long === list ? 'put' : 'take', name, textOf(item));
    }
  }
}

function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null && value !== globalThis;
}

/** The arrays reachable from `roots` within `LIST_SEARCH`'s limits, each with its property path. */
function listsWithin(roots: readonly Named[]): [path: string, list: unknown[]][] {
  const [seen, lists] = [new Set<unknown>(), [] as [string, unknown[]][]];
  const visit = ([path, value]: Named, depth: number): void => {
    if (!isObject(value) || seen.has(value) || seen.size >= LIST_SEARCH.objects) return;
    seen.add(value);
    if ('length' in value && Number(value.length) > LIST_SEARCH.longestList) return;
    if (Array.isArray(value)) lists.push([path, value]);
    if (depth === LIST_SEARCH.depth) return;
    const entries: Named[] = value instanceof Map ? [...value] : Object.entries(value);
    for (const [key, inner] of entries) visit([`${path}.${textOf(key)}`, inner], depth + 1);
  };
  for (const root of roots) visit(root, 0);
  return lists.slice(0, LIST_SEARCH.lists);
}

export function textOf(value: unknown): string {
  if (!isObject(value) || value instanceof Error) return String(value);
  try {
    return JSON.stringify(value);
  } catch {
    // JSON cannot represent the value, for instance because it is circular.
    return '{…}';
  }
}
