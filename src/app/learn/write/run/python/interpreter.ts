import type { PyodideAPI } from 'pyodide';
import type { Interpreter } from '../answer-runs';
import type { Recorder } from '../recorder';
import type { Outline } from '../recording';

type Begin = (json: string) => string;

/**
 * Wraps a Pyodide that has run `PYTHON_DRIVER`. Data crosses as JSON, so no proxy needs freeing.
 */
export function interpreterIn(python: PyodideAPI): Interpreter {
  const outline = python.runPython('outline') as (code: string) => string;
  const run = python.runPython('run') as (recorder: Recorder, plan: string, begin: Begin) => void;
  return {
    outline: (code) => JSON.parse(outline(code)) as Outline,
    run: (recorder) =>
      run(recorder, JSON.stringify(recorder.plan), (json) =>
        JSON.stringify(recorder.begin(...(JSON.parse(json) as Parameters<Recorder['begin']>))),
      ),
  };
}
