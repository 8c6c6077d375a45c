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
  const log = (...values: unknown[]): void => recorder.print(`${formatLog(values)}\n`);
  const given = {
    [RECORDER]: recorder,
    move: recorder.move.bind(recorder),
    console: { ...console, log, info: log, warn: log, error: log },
    prompt: (): string => String(args[0]),
    module: {},
  };
  try {
    // The inner scope lets a program define its own `move`. It pauses before its top level runs.
    const load = globalThis.eval(
      `({${Object.keys(given).join()}}) => (function* () {yield () => solve;${instrumented}\n})()`,
    ) as (names: object) => Iterator<() => (...args: unknown[]) => void, never>;
    const program = load(given);
    const findSolve = program.next().value;
    try {
      program.next();
    } catch (error) {
      if (!recorder.hasCalledSolve) throw error;
    }
    recorder.begin();
    findSolve()(...args);
  } catch (error) {
    recorder.fail(textOf(error));
  }
};

function formatLog(values: readonly unknown[]): string {
  const [first = '', ...rest] = values.map(textOf);
  const filled = first.replace(/%[sdi]/g, (gap) => rest.shift() ?? gap);
  return [filled, ...rest].join(' ');
}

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
