import { generate } from '../src/app/sets/make/generate';
import { EMPTY_SET } from '../src/app/sets/puzzle-set';
import { resultsOf } from '../src/test-support/set-results';
import { interleave, seconds, type Figure } from './figures';
import type { Site } from './site';

const [FILES, TRIALS] = [300, 60];

/** Times the Collect tab, from dropping the results files to the frame that shows their tables. */
export async function measureSets(site: Site): Promise<Figure[]> {
  const options = {
    count: TRIALS / 2,
    disks: 5,
    shortest: 7,
    longest: 31,
    ending: 'spread',
    seed: 1,
    rule: 'any',
  } as const;
  const puzzles = [...generate({ ...options, pegs: 3 }), ...generate({ ...options, pegs: 4 })];
  const set = { ...EMPTY_SET, items: puzzles.map((puzzle) => ({ puzzle, isPractice: false })) };
  const texts = Array.from({ length: FILES }, (_, index) => resultsOf(set, `p${index}`, index));

  const [time] = await interleave(3, () =>
    site.visit(async ({ page }) => {
      await page.goto(`${site.url}sets`, { waitUntil: 'networkidle' });
      await page.getByRole('tab', { name: 'Collect' }).click();
      await page.getByRole('button', { name: 'Choose files' }).waitFor();
      const took = await page.locator('app-file-drop').evaluate(async (target, texts) => {
        const dataTransfer = new DataTransfer();
        texts.forEach((text, index) => dataTransfer.items.add(new File([text], `p${index}.csv`)));
        // Read each file before timing starts, so that creating the files is not measured.
        await Promise.all(Array.from(dataTransfer.files, (file) => file.arrayBuffer()));
        const began = performance.now();
        target.dispatchEvent(new DragEvent('drop', { dataTransfer }));
        await new Promise<void>((resolve) => {
          const look = (): void => void (target.querySelector('td, [role=alert]') && resolve());
          new MutationObserver(look).observe(target, { childList: true, subtree: true });
        });
        await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
        return performance.now() - began;
      }, texts);
      // Check the result, because refusing the files would be fast too.
      await page.getByText('300 participants, 18,000 trials, 0 flagged').waitFor();
      return took;
    }),
  );
  return [seconds(`Collecting ${FILES} files of ${TRIALS} trials`, time, 3)];
}
