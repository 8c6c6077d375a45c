// Builds <hanoi-puzzle> as one file. The Angular CLI always splits lazy imports into chunks, so
// esbuild bundles its output again.
import { buildSync } from 'esbuild';
import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { run } from './run';

const BUILT = 'out-tsc/element';
const FOLDER = 'dist/element';
const REM = /(?<![\w.$])(\d*\.?\d+)rem\b/g;

run('ng', ['build', 'element']);
// An IIFE has no imports or exports, so a page can load it with or without `type="module"`.
const { outputFiles } = buildSync({
  entryPoints: [`${BUILT}/browser/main.js`],
  bundle: true,
  format: 'iife',
  minify: true,
  ignoreAnnotations: true,
  banner: {
    js: '/*! ngx-hanoi. The licences are in LICENSE and 3rdpartylicenses.txt, beside this file. */',
  },
  write: false,
});
// Convert rem to px, because rem follows the host page even in a shadow root, and many pages set it
// to 10 px.
const script = outputFiles[0].text.replace(REM, (_, size) => `${Number(size) * 16}px`);
mkdirSync(FOLDER, { recursive: true });
writeFileSync(`${FOLDER}/hanoi-puzzle.js`, script);
copyFileSync('LICENSE', `${FOLDER}/LICENSE`);
copyFileSync(`${BUILT}/3rdpartylicenses.txt`, `${FOLDER}/3rdpartylicenses.txt`);
