import { LISTINGS } from '../src/app/learn/recursion/listings';
import PROGRAMS from '../src/test-support/programs.json';
import { ms, percentile, type Figure } from './figures';
import type { Site } from './site';

/** Times the Write your own page: running one program's tests, and marking 30 files. */
export function measureWrite(site: Site): Promise<Figure[]> {
  return site.visit(async ({ page }) => {
    await page.goto(`${site.url}learn/write`, { waitUntil: 'networkidle' });
    await page.getByRole('textbox').fill(LISTINGS.python.lines.join('\n'));
    const times: number[] = [];
    for (let round = 0; round < 8; round++) {
      const button = page.getByRole('button', { name: 'Run', exact: true });
      const time = await button.evaluate(async (run: HTMLElement) => {
        const began = performance.now();
        run.click();
        do await new Promise(requestAnimationFrame);
        while (document.querySelector('app-test-table :disabled'));
        return performance.now() - began;
      });
      times.push(time);
    }
    const again = percentile(times.slice(1), 1);
    const right = PROGRAMS.filter((one) => one.language === 'python' && one.expect === 'passes');
    const files = ['while True: pass', ...right.slice(0, 29).map(({ code }) => code)].map(
      (code, at) => ({ name: `${at}.py`, mimeType: 'text/plain', buffer: Buffer.from(code) }),
    );
    const began = performance.now();
    await page.locator('input[type=file]').setInputFiles(files);
    await page.getByText('30 files marked').waitFor({ timeout: 300_000 });
    const marking = performance.now() - began;
    return [
      {
        name: 'A later run of Python with its tests, slowest of 7',
        measured: `${ms(again)} (the first: ${ms(times[0])})`,
        target: 'at most 500 ms',
        isMet: again <= 500,
      },
      {
        name: 'Marking 30 Python files, one of them endless',
        measured: ms(marking),
        target: 'under 30 s',
        isMet: marking < 30_000,
      },
    ];
  });
}
