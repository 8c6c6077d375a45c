import { centreOf } from './game-page';
import { expect, test, WITHOUT_MOTION } from './fixtures';

test.use({ ...WITHOUT_MOTION, viewport: { width: 360, height: 640 } });

// Six links are told in full, and these have the widest numbers and a stop on the way.
const LONGEST_HINT = 'puzzles?start=ABAAAAACCCCCCCCC&goal=BAAAAAAAAAAAAAAA';

for (const locale of ['en', 'es', 'zh-CN']) {
  test.describe(locale, () => {
    test.use({ locale });

    test('the longest hint marks its disks and moves nothing', async ({ unopened: game }) => {
      await game.open(LONGEST_HINT);
      await expect(game.page.locator('html')).toHaveAttribute(
        'lang',
        new RegExp(locale.slice(0, 2)),
      );
      await game.id('start').click();
      const before = await game.id('status').boundingBox();
      await game.id('hint').click();
      await expect(game.id('board').locator('[data-aim]')).toHaveCount(6);
      await expect(game.disk(16)).toHaveAttribute('data-aim', 'C');
      expect(await game.id('status').boundingBox()).toEqual(before);
    });
  });
}

test('a disk that is touched too early points to Start, and the words start the game', async ({
  game,
  page,
}) => {
  await game.peg('A').click();
  await expect(game.button('Start')).toHaveAttribute('data-callout', 'Press here first');
  const { x, y } = await centreOf(game.button('Start'));
  await page.mouse.click(x, y + 55);
  await expect(game.button('Pause')).not.toHaveAttribute('data-callout');
});

test('Help describes the game in play', async ({ unopened: game }) => {
  await game.open('puzzles?pegs=4&rule=cyclic&disks=3');
  await game.choose('Help', 'How to play');
  await expect(game.dialog()).toContainText(/from A to D.*A → B → C → D → A.*A then B moves/);
  await game.closeDialog();
  await game.choose('Help', 'Keys');
  await expect(game.dialog()).toContainText(/A\s+B\s+C\s+D\s+Lift.*Undo/);
  await expect(game.dialog()).not.toContainText('new run');

  await game.open('speed');
  await game.choose('Help', 'How to play');
  await expect(game.dialog()).toContainText(/Press one key:\s*D A→B/);
  await game.closeDialog();
  await game.choose('Help', 'Keys');
  await expect(game.dialog()).toContainText('Start a new run.');
  await expect(game.dialog()).not.toContainText('Undo');
});

test('Teach me closes the introduction, which counts as seen', async ({ page }) => {
  await page.goto('./');
  const link = page.getByRole('dialog').getByRole('link', { name: 'Teach me' });
  await expect(link).toHaveAttribute('href', /\/learn\/solve\/$/);
  await link.click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect
    .poll(() => page.evaluate(() => localStorage.getItem('hanoi:settings')))
    .toContain('"introSeen":true');
});
