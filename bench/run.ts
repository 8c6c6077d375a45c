// Prints the table in docs/reference/performance.md. Arguments name the measurements to run; by
// default, all run. `--against FOLDER` adds comparisons with a second built site.
import { chromium } from '@playwright/test';
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { ensureChrome } from '../tools/browsers';
import { serveSite } from '../tools/serve-site';
import { measureAutoSolve } from './auto-solve';
import { measureBatch } from './batch';
import { measureChecker } from './checker';
import { measureSolver, measureTables } from './engine';
import type { Figure } from './figures';
import { measureChanges, measureKeys } from './keys';
import { measureLoading } from './loading';
import { measureHeap, measureMoveCost, measurePagesHeap } from './playing';
import { measureProgress } from './progress';
import { measureReview } from './review';
import { measureSets } from './sets';
import { measureSpeed } from './speed';
import { SITE_FOLDER, Site } from './site';
import { measureWrite } from './write';

const MEASUREMENTS: Record<string, (site: Site, other?: Site) => Promise<Figure[]>> = {
  solver: measureSolver,
  tables: measureTables,
  'auto-solve': measureAutoSolve,
  loading: measureLoading,
  keys: measureKeys,
  changes: measureChanges,
  speed: measureSpeed,
  'move-cost': measureMoveCost,
  heap: measureHeap,
  'pages-heap': measurePagesHeap,
  review: measureReview,
  write: measureWrite,
  progress: measureProgress,
  checker: measureChecker,
  batch: measureBatch,
  sets: measureSets,
};

const known = Object.keys(MEASUREMENTS);
const { values, positionals } = parseArgs({
  options: { against: { type: 'string' } },
  allowPositionals: true,
});
const chosen = positionals.length > 0 ? positionals : known;
const unknown = chosen.find((name) => !known.includes(name));
if (unknown) throw new Error(`There is no measurement "${unknown}". Try: ${known.join(', ')}.`);

const server = await serveSite(SITE_FOLDER);
const otherServer = values.against === undefined ? undefined : await serveSite(values.against);
const browser = await chromium.launch({ executablePath: ensureChrome() });
console.log(
  `${cpus().length} × ${cpus()[0].model}, Node ${process.version}, Chromium ${browser.version()}\n`,
);
console.log('| Figure | Measured | Target |\n| --- | --- | --- |');
const site = new Site(browser, server.url);
const other = otherServer && new Site(browser, otherServer.url);
for (const name of chosen) {
  for (const figure of await MEASUREMENTS[name](site, other)) {
    console.log(
      `| ${figure.name} | ${figure.measured} | ${figure.target}${figure.isMet ? '' : ' (missed)'} |`,
    );
  }
}
await browser.close();
server.close();
otherServer?.close();
