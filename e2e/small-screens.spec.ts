import type { Locator } from '@playwright/test';
import { expect, test, WITHOUT_MOTION } from './fixtures';

test.use({ ...WITHOUT_MOTION, viewport: { width: 360, height: 640 } });

async function edgesOf(part: Locator) {
  const { y, height } = (await part.boundingBox())!;
  return { top: y, bottom: y + height };
}

test("Reset's snack bar lies between the move buttons and the tools", async ({ game, page }) => {
  await game.start();
  await game.type('AB');
  await game.press('Reset');
  await expect(game.button('Bring it back')).toBeVisible();
  const notice = await edgesOf(page.locator('mat-snack-bar-container'));
  expect(notice.top).toBeGreaterThanOrEqual((await edgesOf(game.id('move-AB'))).bottom);
  expect(notice.bottom).toBeLessThanOrEqual((await edgesOf(page.locator('hanoi-tools'))).top);
  await game.press('Start', 'Hint');
  await expect(page.locator('mat-snack-bar-container')).toHaveCount(0, { timeout: 5000 });
});

test('a long hint stays clear of the move buttons', async ({ game }) => {
  await game.start(8);
  await game.press('Hint');
  await expect(game.id('status')).toContainText('Move disk 1');
  const textTop = await game.id('status').evaluate((status) => {
    const range = new Range();
    range.selectNodeContents(status);
    return range.getBoundingClientRect().top;
  });
  expect(textTop - (await edgesOf(game.id('move-AB'))).bottom).toBeGreaterThanOrEqual(4);
});

test.describe('in Spanish at 320×568', () => {
  test.use({ locale: 'es', viewport: { width: 320, height: 568 } });

  test('the editor opens with its Start field in view', async ({ unopened: game, page }) => {
    await game.open('puzzles/');
    await game.pick('Crea el tuyo');
    await expect(page.getByRole('textbox', { name: 'Inicio' })).toBeInViewport({ ratio: 1 });
  });
});
