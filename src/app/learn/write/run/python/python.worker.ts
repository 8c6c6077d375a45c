import type * as Pyodide from 'pyodide';
import { answerRuns } from '../answer-runs';
import { PYTHON_DRIVER } from './driver';
import { interpreterIn } from './interpreter';

type Factory = NonNullable<Parameters<typeof Pyodide.loadPyodide>[0]>['createPyodideModule'];

const BASE = 'https://pyodide.invalid/';

function importSource<Module>(source: ArrayBuffer): Promise<Module> {
  // `eval` hides the import from the dev server, which would add a helper that the sandbox cannot
  // fetch.
  const load = (url: string): Promise<Module> =>
    globalThis.eval(`import("${url}")`) as Promise<Module>;
  const type = 'text/javascript';
  return load(URL.createObjectURL(new Blob([source], { type }))).catch(() => {
    // WebKit refuses a `blob:` URL here, so use a `data:` URL. Relative URLs cannot be resolved
    // against one, so replace `import.meta.url`.
    const text = new TextDecoder().decode(source).replaceAll('import.meta.url', `'${BASE}'`);
    const named = `${text}\n//# sourceURL=pyodide`;
    return load(`data:${type};charset=utf-8,${encodeURIComponent(named)}`);
  });
}

answerRuns(async (files) => {
  // Python takes seconds to start, and a tenth of that from a snapshot of its memory.
  const snapshot = files['snapshot'] as ArrayBuffer | undefined;
  // A web filter may have sent its own page instead of the file, which would make Pyodide hang.
  if (!snapshot && !WebAssembly.validate(files['pyodide.asm.wasm']))
    throw new Error('Python did not arrive whole.');
  const { loadPyodide } = await importSource<typeof Pyodide>(files['pyodide.mjs']);
  const factory = await importSource<{ default: Factory }>(files['pyodide.asm.mjs']);
  // Pyodide can get its other files only by fetching them, so serve them from a fake `fetch`.
  const { fetch } = globalThis;
  globalThis.fetch = (url): Promise<Response> => {
    const file = files[(url as URL | string).toString().split('/').at(-1) ?? ''];
    return Promise.resolve(new Response(file, { headers: { 'Content-Type': 'application/wasm' } }));
  };
  const python = await loadPyodide({
    indexURL: BASE,
    createPyodideModule: factory.default,
    _makeSnapshot: !snapshot,
    _loadSnapshot: snapshot,
  });
  globalThis.fetch = fetch;
  if (snapshot) return { interpreter: interpreterIn(python) };
  python.runPython(PYTHON_DRIVER);
  const memory = python.makeMemorySnapshot() as Uint8Array<ArrayBuffer>;
  return { interpreter: interpreterIn(python), snapshot: memory };
});
