import pyodide from 'pyodide/package.json';
import type { Files } from '../answer-runs';

const FILES = [
  'pyodide.mjs',
  'pyodide.asm.mjs',
  'pyodide.asm.wasm',
  'pyodide-lock.json',
  'python_stdlib.zip',
] as const;
/** The files' approximate size, for the progress bar. A server that compresses does not send it. */
const TOTAL_BYTES = 13_600_000;
const CACHE = 'hanoi-python';

/**
 * Passes Pyodide's files to `start`, and caches them for offline use once it has succeeded. The
 * service worker is bypassed: it would hide the download's progress, and is absent on a first
 * visit.
 */
export async function withPythonFiles<T>(
  base: string,
  report: (share: number) => void,
  start: (files: Files) => Promise<T>,
): Promise<T> {
  // A page that is not served securely has no cache.
  const cache = await (globalThis.caches as CacheStorage | undefined)
    ?.open(CACHE)
    .catch(() => undefined);
  const urls = FILES.map((name) => `${base}pyodide/${name}?ngsw-bypass&v=${pyodide.version}`);
  const cached = await Promise.all(urls.map(async (url) => cache?.match(url)));
  let bytes = 0;
  const count = (more: number): void => report(Math.min(1, (bytes += more) / TOTAL_BYTES));
  const blobs = await Promise.all(
    urls.map((url, at) => cached[at]?.blob() ?? download(url, count)),
  );
  report(1);
  const started = await start(Object.fromEntries(FILES.map((name, at) => [name, blobs[at]])));
  // With the disk full, Python still runs, and is fetched again next time.
  if (cache && !cached.every(Boolean)) await store(cache, urls, blobs).catch(() => undefined);
  return started;
}

async function download(url: string, count: (bytes: number) => void): Promise<Blob> {
  const { ok, status, body } = await fetch(url);
  if (!ok || !body) throw new Error(`${url} answered ${status}.`);
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform: (piece, output) => {
      count(piece.length);
      output.enqueue(piece);
    },
  });
  return new Response(body.pipeThrough(counter)).blob();
}

async function store(cache: Cache, urls: readonly string[], blobs: readonly Blob[]): Promise<void> {
  for (const older of await cache.keys()) await cache.delete(older);
  await Promise.all(urls.map((url, at) => cache.put(url, new Response(blobs[at]))));
}
