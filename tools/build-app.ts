// Builds the site, passing its arguments on to `ng build`, and holds the first load to its budget.
import { firstLoadBytes } from './first-load';
import { run } from './run';

/** Angular's own budgets count bytes before compression, so the gzipped one is held here. */
const BUDGET_KB = 150;

// Merging the first load's chunks saves 5 kB. Angular 21 offers it only through this variable.
const env = { ...process.env, NG_BUILD_OPTIMIZE_CHUNKS: '1' };
run('ng', ['build', 'app', ...process.argv.slice(2)], { env });

const kilobytes = firstLoadBytes('dist/app/browser') / 1000;
console.log(`JS and CSS needed to play: ${kilobytes.toFixed(1)} kB gzipped, of ${BUDGET_KB} kB.`);
if (kilobytes > BUDGET_KB) throw new Error('The first load is over its budget.');
