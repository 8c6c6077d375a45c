import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';

/** The scripts and styles that a site's `index.html` loads, and their static imports. */
function firstLoadFiles(site: string): string[] {
  const read = (file: string): string => readFileSync(join(site, file), 'utf8');
  const namesIn = (file: string, pattern: RegExp): string[] =>
    [...read(file).matchAll(pattern)].map(([, name]) => name);

  const files = new Set(namesIn('index.html', /(?:src|href)="([^"]+\.(?:js|css))"/g));
  for (const file of files) {
    namesIn(file, /(?:from|import) ?["`]\.\/([^"`]+)["`]/g).forEach((name) => files.add(name));
  }
  return [...files];
}

/** The gzipped size of the files that the front page loads. */
export function firstLoadBytes(site: string): number {
  const sizes = firstLoadFiles(site).map((file) => gzipSync(readFileSync(join(site, file))).length);
  return sizes.reduce((sum, size) => sum + size, 0);
}
