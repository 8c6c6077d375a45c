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
    const body = `return (() => {${instrumented}\n;${RECORDER}.begin(); return solve})()`;
    const load = new Function(RECORDER, 'move', 'console', body);
    const output = { ...console, log, info: log, warn: log, error: log };
    const solve = load(recorder, recorder.move.bind(recorder), output);
    solve(...args);
  } catch (error) {
    recorder.fail(textOf(error));
  }
};

/** In the engine's own words, which lack the line. */
function syntaxErrorOf(code: string): string | undefined {
  try {
    // Not `new Function`, whose wrapper would be blamed for a missing brace. Nothing runs.
    globalThis.eval(`throw undefined;${code}`);
  } catch (error) {
    if (error) return String(error);
  }
  return undefined;
}
