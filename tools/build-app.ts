// Builds the site with the CLI's chunk optimiser, which Angular 21 turns on only by this variable.
// Arguments go to `ng build`.
import { readFileSync, writeFileSync } from 'node:fs';
import { run } from './run';

run('ng', ['build', 'app', ...process.argv.slice(2)], {
  env: { ...process.env, NG_BUILD_OPTIMIZE_CHUNKS: '1' },
});

// Put all the licences in the site. The Angular CLI writes its list outside the site's folder, and
// omits Pyodide and CPython.
const licences = [
  'LICENSE',
  'dist/app/3rdpartylicenses.txt',
  'licenses/pyodide.txt',
  'licenses/cpython.txt',
];
writeFileSync(
  'dist/app/browser/3rdpartylicenses.txt',
  licences.map((file) => readFileSync(file, 'utf8')).join(`\n${'-'.repeat(80)}\n`),
);
