// Prints the table in docs/performance.md. Arguments name the measurements to run; default: all.
import { chromium } from '@playwright/test';
import { cpus } from 'node:os';
import { ensureChrome } from '../tools/browsers';
import { serveSite } from '../tools/serve-site';
import { measureAutoSolve } from './auto-solve';
import { measureChecker } from './checker';
import { measureSolver } from './engine';
import type { Figure } from './figures';
import { measureLoading } from './loading';
import { measureHeap, measureKeys, measureMoveCost } from './playing';
import { measureReview } from './review';
import { SITE_FOLDER, Stage } from './stage';

const MEASUREMENTS: Record<string, (stage: Stage) => Promise<Figure[]>> = {
  solver: measureSolver,
  'auto-solve': measureAutoSolve,
  loading: measureLoading,
  keys: measureKeys,
  'move-cost': measureMoveCost,
  heap: measureHeap,
  review: measureReview,
  checker: measureChecker,
};

const known = Object.keys(MEASUREMENTS);
const chosen = process.argv.length > 2 ? process.argv.slice(2) : known;
const unknown = chosen.find((name) => !known.includes(name));
if (unknown) throw new Error(`There is no measurement "${unknown}". Try: ${known.join(', ')}.`);

const site = await serveSite(SITE_FOLDER);
const browser = await chromium.launch({ executablePath: ensureChrome() });
console.log(
  `${cpus().length} × ${cpus()[0].model}, Node ${process.version}, Chromium ${browser.version()}\n`,
);
console.log('| Figure | Measured | Target |\n| --- | --- | --- |');
for (const name of chosen) {
  for (const figure of await MEASUREMENTS[name](new Stage(browser, site.url))) {
    console.log(
      `| ${figure.name} | ${figure.measured} | ${figure.target}${figure.isMet ? '' : ' (missed)'} |`,
    );
  }
}
await browser.close();
site.close();
