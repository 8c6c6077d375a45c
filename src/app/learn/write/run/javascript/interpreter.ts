import type { Interpreter } from '../answer-runs';
import { globalsFor } from './globals';
import { instrument, TRACER } from './instrument';
import { outlineOf, parseProgram, variablesOf } from './syntax';
import { textOf, Tracer } from './tracer';

/**
 * A program wrapped in a generator. The first `next()` yields an `eval` for the program's scope,
 * and the second runs its top level.
 */
type Script = (globals: object) => Iterator<(source: string) => unknown, never>;

export const JAVASCRIPT: Interpreter = {
  outline(code) {
    try {
      return outlineOf(parseProgram(code));
    } catch (error) {
      const line = (error as { loc?: { line: number } }).loc?.line;
      const message = String(error).replace(/ \(\d+:\d+\)$/, '');
      const halt = { kind: 'error', message: engineErrorOf(code) ?? message, line } as const;
      return { functions: [], isAsync: false, halt };
    }
  },

  run(recorder) {
    const { code, call } = recorder.plan;
    const program = parseProgram(code);
    const tracer = new Tracer(recorder, variablesOf(program));
    const globals = { ...globalsFor(recorder, tracer), [TRACER]: tracer };
    try {
      // The inner scope lets a program define its own `move`.
      const load = globalThis.eval(
        `({${Object.keys(globals).join()}}) => (function* () {yield $source => eval($source);${instrument(code, program)}\n})()`,
      ) as Script;
      const script = load(globals);
      const evaluate = script.next().value;
      try {
        script.next();
      } catch (error) {
        if (!recorder.excusesError) throw error;
      }
      if (call && recorder.isWaiting) exhaust(evaluate(call));
    } catch (error) {
      recorder.fail(textOf(error));
    }
  },
};

/** If `result` is a generator, runs it to its end, since it makes no moves until it is iterated. */
function exhaust(result: unknown): void {
  if (Object.prototype.toString.call(result) === '[object Generator]')
    Array.from(result as Generator);
}

/**
 * The JavaScript engine's message for a syntax error, which is clearer than the parser's. It has no
 * line number, and is not available for a module.
 */
function engineErrorOf(code: string): string | undefined {
  try {
    // The `throw` stops the code from running. A wrapper function would distort the message for a
    // missing brace.
    if (!/^\s*(import|export)\b/m.test(code)) globalThis.eval(`throw undefined;${code}`);
  } catch (error) {
    if (error instanceof Error) return String(error);
  }
  return undefined;
}
