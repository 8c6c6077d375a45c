import type { Interpreter } from './answer-runs';
import { instrument, RECORDER } from './instrument';
import { textOf } from './recorder';

export const interpretJavaScript: Interpreter = (code, recorder, args) => {
  let instrumented: string;
  try {
    instrumented = instrument(code);
  } catch (error) {
    const { loc } = error as { loc?: { line: number } };
    return recorder.fail(syntaxErrorOf(code) ?? String(error), loc?.line);
  }
  const log = (...values: unknown[]): void => recorder.print(`${values.map(textOf).join(' ')}\n`);
  try {
    // In a scope of its own, so that the program may define its own `move`.
    const load = globalThis.eval(
      `(${RECORDER}, move, console) => (() => {${instrumented}\n;${RECORDER}.begin(); return solve})()`,
    ) as (...names: unknown[]) => (...args: unknown[]) => void;
    const output = { ...console, log, info: log, warn: log, error: log };
    load(recorder, recorder.move.bind(recorder), output)(...args);
  } catch (error) {
    recorder.fail(textOf(error));
  }
};

/** In the engine's own words, which lack the line. */
function syntaxErrorOf(code: string): string | undefined {
  try {
    // With no wrapper, which would be blamed for a missing brace. Nothing runs.
    globalThis.eval(`throw undefined;${code}`);
  } catch (error) {
    if (error instanceof Error) return String(error);
  }
  return undefined;
}
