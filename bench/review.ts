import { ms, percentile, type Figure } from './figures';
import type { Site } from './site';

export function measureReview(site: Site): Promise<Figure[]> {
  return site.visit(
    async ({ page }) => {
      await site.start(page);
      await page.getByTestId('auto-solve').click();
      const button = page.getByRole('button', { name: 'Review' });
      const { opening, frames } = await button.evaluate(async (review: HTMLElement) => {
        const frame = (): Promise<number> => new Promise(requestAnimationFrame);
        const findSlider = (): HTMLInputElement | null =>
          document.querySelector('hanoi-review input');
        const began = performance.now();
        review.click();
        let slider = findSlider();
        for (; !slider; slider = findSlider()) await frame();
        await frame();
        const opening = performance.now() - began;

        await new Promise((opened) => setTimeout(opened, 500));
        const times = [await frame()];
        for (let place = 1; place <= 200; place++) {
          slider.valueAsNumber = place * 327;
          slider.dispatchEvent(new Event('input'));
          times.push(await frame());
        }
        return { opening, frames: times.slice(1).map((time, index) => time - times[index]) };
      });
      const slow = percentile(frames, 0.95);
      return [
        {
          name: 'Opening the review of 65,535 moves',
          measured: ms(opening),
          target: 'at most 1 s',
          isMet: opening <= 1000,
        },
        {
          name: 'Frame time while scrubbing it, 95th percentile',
          measured: `${ms(slow)} (median ${ms(percentile(frames, 0.5))})`,
          target: 'at most 50 ms',
          isMet: Math.round(slow) <= 50,
        },
      ];
    },
    { settings: { disks: 16, speed: 16_000 } },
  );
}
