// Builds the site with the CLI's chunk optimiser, which Angular 21 turns on only by this variable.
// Arguments go to `ng build`.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { run } from './run';

const SITE = 'dist/app/browser';
const LAZY_ROUTE = /path:.([\w/-]+).,[^{}]*?import\(.\.\/([\w.-]+)/g;
const STATIC_IMPORT = /(?:from|import) ?["'`]\.\/([\w.-]+)/g;

run('ng', ['build', 'app', ...process.argv.slice(2)], {
  env: { ...process.env, NG_BUILD_OPTIMIZE_CHUNKS: '1' },
});

// The optimiser loses a lazy route's preload links (angular-cli#33438), so they are written here.
const read = (file: string): string => readFileSync(join(SITE, file), 'utf8');
const files = readdirSync(SITE, { recursive: true, encoding: 'utf8' });
const main = files.find((file) => /^main.*\.js$/.test(file)) ?? '';
const chunks = new Map([...read(main).matchAll(LAZY_ROUTE)].map(([, path, file]) => [path, file]));

for (const page of files.filter((file) => file.endsWith(`${sep}index.html`))) {
  const chunk = chunks.get(page.split(sep).slice(0, -1).join('/'));
  if (!chunk) throw new Error(`Found no lazy route for ${page} in ${main}.`);
  const needed = new Set([chunk]);
  for (const file of needed) {
    for (const [, name] of read(file).matchAll(STATIC_IMPORT)) if (name !== main) needed.add(name);
  }
  const links = [...needed].map((file) => `<link rel="modulepreload" href="${file}">`);
  writeFileSync(join(SITE, page), read(page).replace('</body>', `${links.join('')}</body>`));
}
