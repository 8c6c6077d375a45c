import { LISTINGS } from '../src/app/learn/recursion/listings';
import { ms, percentile, type Figure } from './figures';
import type { Stage } from './stage';

/** From the click on Run to the frame that shows the last test's row. */
export function measureWrite(stage: Stage): Promise<Figure[]> {
  return stage.visit(async ({ page }) => {
    await page.goto(`${stage.url}learn/write`, { waitUntil: 'networkidle' });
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
    return [
      {
        name: 'A later run of Python with its tests, slowest of 7',
        measured: `${ms(again)} (the first: ${ms(times[0])})`,
        target: 'at most 500 ms',
        isMet: again <= 500,
      },
    ];
  });
}
