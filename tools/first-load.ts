import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';

export const FIRST_LOAD_BUDGET_KB = 200;

/** The gzipped size of the scripts and styles that a site's front page names, imports included. */
export function firstLoadBytes(site: string): number {
  const read = (file: string): string => readFileSync(join(site, file), 'utf8');
  const namesIn = (file: string, pattern: RegExp): string[] =>
    [...read(file).matchAll(pattern)].map(([, name]) => name);

  const files = new Set(namesIn('index.html', /(?:src|href)="([^"]+\.(?:js|css))"/g));
  for (const file of files) {
    namesIn(file, /(?:from|import) ?["`]\.\/([^"`]+)["`]/g).forEach((name) => files.add(name));
  }
  return [...files].reduce((bytes, file) => bytes + gzipSync(read(file)).length, 0);
}
