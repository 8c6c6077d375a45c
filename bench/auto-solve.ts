import { ms, type Figure } from './figures';
import type { Site } from './site';

const TOP_SPEED = { settings: { disks: 16, speed: 16_000 } };

export async function measureAutoSolve(site: Site): Promise<Figure[]> {
  const whole = await site.visit(async ({ page }) => {
    await site.start(page);
    const began = performance.now();
    await page.getByTestId('auto-solve').click();
    await page.waitForFunction(
      () => document.querySelector('[data-testid="move-count"]')?.textContent === '65535',
    );
    return performance.now() - began;
  }, TOP_SPEED);

  const stops = await site.visit(async ({ page }) => {
    await site.start(page);
    const button = page.getByTestId('auto-solve');
    const samples = await button.evaluateHandle((element) => {
      const delays: number[] = [];
      const note = async (timeStamp: number): Promise<void> => {
        if (!element.textContent.includes('Stop')) return;
        while (element.textContent.includes('Stop')) await new Promise(requestAnimationFrame);
        setTimeout(() => delays.push(performance.now() - timeStamp));
      };
      element.addEventListener('click', ({ timeStamp }) => void note(timeStamp));
      return delays;
    });
    await button.hover();
    for (let click = 0; click < 20; click++) {
      await page.mouse.down();
      await page.mouse.up();
      await page.waitForTimeout(200);
    }
    return samples.jsonValue();
  }, TOP_SPEED);

  const slowest = Math.max(...stops);
  return [
    {
      name: 'Auto-Solve of 16 disks at the top speed',
      measured: `${(whole / 1000).toFixed(1)} s`,
      target: 'at most 10 s',
      isMet: whole <= 10_000,
    },
    {
      name: 'Stop at the top speed, slowest of 10',
      measured: ms(slowest),
      target: 'at most 100 ms',
      isMet: stops.length === 10 && slowest <= 100,
    },
  ];
}
