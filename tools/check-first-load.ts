// Angular's own budgets count bytes before compression, so the gzipped one is held here.
import { FIRST_LOAD_BUDGET_KB, firstLoadBytes, firstLoadFiles } from './first-load';

const kilobytes = firstLoadBytes('dist/app/browser') / 1000;
console.log(
  `JS and CSS needed to play: ${kilobytes.toFixed(1)} kB gzipped, of ${FIRST_LOAD_BUDGET_KB} kB.`,
);
if (kilobytes > FIRST_LOAD_BUDGET_KB) throw new Error('The first load is over its budget.');
if (firstLoadFiles('dist/app/browser').filter((file) => file.startsWith('chunk-')).length > 10) {
  throw new Error('Angular preloads only ten chunks. See "Loading" in docs/architecture.md.');
}
