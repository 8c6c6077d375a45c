import type * as Pyodide from 'pyodide';
import { answerRuns, type Interpreter } from './answer-runs';
import { PYTHON_DRIVER } from './python-driver';
import { withPythonFiles, type PythonFiles } from './python-files';

function importBlob<Module>(blob: Blob): Promise<Module> {
  const url = URL.createObjectURL(new Blob([blob], { type: 'text/javascript' }));
  return import(/* @vite-ignore */ url);
}

async function startPython(files: PythonFiles): Promise<Interpreter> {
  // A filter may answer with a page of its own, and Pyodide would then wait for ever.
  if (!WebAssembly.validate(await files['pyodide.asm.wasm'].arrayBuffer()))
    throw new Error('Python did not arrive whole.');
  type Factory = NonNullable<Parameters<typeof Pyodide.loadPyodide>[0]>['createPyodideModule'];
  const { loadPyodide } = await importBlob<typeof Pyodide>(files['pyodide.mjs']);
  const factory = await importBlob<{ default: Factory }>(files['pyodide.asm.mjs']);
  // Pyodide fetches the rest by name, and can be handed them in no other way.
  globalThis.fetch = (url): Promise<Response> => {
    const name = (url as URL | string).toString().split('/').at(-1) as keyof PythonFiles;
    return Promise.resolve(
      new Response(files[name], { headers: { 'Content-Type': 'application/wasm' } }),
    );
  };
  const python = await loadPyodide({ indexURL: '/', createPyodideModule: factory.default });
  return python.runPython(PYTHON_DRIVER) as Interpreter;
}

answerRuns((base, report) => withPythonFiles(base, report, startPython));
