import type { Recorder } from '../recorder';
import { documentFor } from './page';
import { textOf, type Tracer } from './tracer';

type Listener = (line?: string) => void;

/** The globals of a pupil's program: `move`, and stand-ins for Node's and the browser's I/O. */
export function globalsFor(recorder: Recorder, tracer: Tracer): Record<string, unknown> {
  const write = (value: unknown): void => recorder.print(textOf(value));
  const log = (...values: unknown[]): void => write(`${formatLog(values)}\n`);
  const read = (): string => {
    const line = recorder.input();
    if (line === undefined) throw new Error('There is no more input.');
    return line;
  };
  const ignore = (): void => undefined;
  const input = {
    question: (_: string, listener?: Listener): void => listener?.(read()),
    on: (event: string, listener: Listener): object => {
      if (/^(line|data|close|end)$/.test(event)) listener(read());
      return input;
    },
    close: ignore,
    resume: ignore,
    setEncoding: ignore,
  };
  const process = {
    argv: ['node', 'program.js', recorder.plan.input],
    stdin: input,
    stdout: { write },
  };
  const modules: Record<string, unknown> = {
    fs: { readFileSync: read },
    readline: { createInterface: () => input },
    'prompt-sync': () => read,
    process,
  };
  const module = { exports: {} };
  const require = (name: string): unknown => modules[name.replace(/^node:/, '')] ?? {};
  const page = {
    console: { ...console, log, info: log, warn: log, error: log, debug: log, table: log },
    alert: log,
    prompt: read,
    document: documentFor(() => recorder.input(), log),
    addEventListener: ignore,
  };
  return {
    ...page,
    window: page,
    move: (...values: unknown[]) => recorder.move(...values.map((value) => tracer.shown(value))),
    print: log,
    process,
    module,
    exports: module.exports,
    require: Object.assign(require, { main: module }),
  };
}

function formatLog(values: readonly unknown[]): string {
  const [first = '', ...rest] = values.map(textOf);
  const filled = first.replace(/%[sdi]/g, (gap) => rest.shift() ?? gap);
  return [filled, ...rest].join(' ');
}
