import { readFileSync } from 'node:fs';
import { expect, test, WITHOUT_MOTION } from './fixtures';

test.use(WITHOUT_MOTION);

test('a linked puzzle is won in its minimum, and reloading the link resumes it', async ({
  unopened: game,
  page,
}) => {
  await game.open('./?utm_source=class&start=abb&goal=baa');
  await game.expectGame('ABB', 0);
  await expect(game.id('minimum-moves')).toHaveText('5');
  await expect(game.id('goal').locator('[data-on=A][data-disk]')).toHaveText(['2', '1']);
  await game.press('Start');
  await game.drag('A', 'C');
  await game.reload();
  await game.expectGame('CBB', 1);
  await game.press('Continue');
  await game.type('BC BA CA CB');
  await expect(game.dialog()).toContainText('A perfect game');
  await expect(game.button('Next level')).toHaveCount(0);
  await game.answer('Play again');
  await game.expectGame('ABB', 0);
  await expect(game.id('best-record')).toHaveText(/^00:/);

  await game.visit('Classic');
  await game.expectGame('AAAA', 0);
  await expect(game.id('best-record')).toHaveText('--:--');
  await expect(page).toHaveURL(/\/$/);
});

test('a link asks before it replaces a game, and a broken one changes nothing', async ({
  unopened: game,
}) => {
  await game.open('./?disks=4');
  await game.start();
  await game.type('AB');
  await game.open('./?start=ABD&goal=BAA');
  await expect(game.dialog()).toContainText('character 3 is "D"');
  await game.closeDialog();
  await game.open('./?disks=6');
  await game.press('Keep my game');
  await game.expectGame('AAAB', 1);
  await game.open('./?disks=6');
  await game.press('Open the puzzle');
  await game.expectGame('AAAAAA', 0);
});

test('the cards scramble and edit, and the choice survives a reload', async ({ game, page }) => {
  await game.visit('Puzzles');
  await game.pick('Scramble');
  await expect(game.id('goal')).toBeVisible();
  expect(new Set(await game.position()).size).toBeGreaterThan(1);

  await game.visit('Puzzles');
  await game.pick('Make your own');
  await page.getByRole('textbox', { name: 'Start' }).fill('abc');
  await page.getByRole('textbox', { name: 'Goal' }).fill('abc');
  await expect(game.dialog()).toContainText('already the goal');
  await expect(game.button('Play this puzzle')).toBeDisabled();
  const goal = game.dialog().getByRole('group', { name: 'Goal' });
  for (const peg of 'AC') await goal.locator(`[data-peg=${peg}]`).click();
  await expect(page.getByRole('textbox', { name: 'Goal' })).toHaveValue('CBC');
  await game.press('Play this puzzle');
  await expect(page).toHaveURL(/start=ABC&goal=CBC$/);
  await game.reload();
  await game.expectGame('ABC', 0);
  await expect(game.button('Start')).toBeVisible();
});

test('a finished game is shared as a review, and exported for the checker', async ({
  unopened: game,
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read']);
  const copied = () => page.evaluate(() => navigator.clipboard.readText());
  await game.open('./?start=AB&goal=CC');
  await game.press('Start');
  await game.type('AC BA AC');
  await game.press('Share');
  await expect.poll(copied).toMatch(/&moves=121$/);
  const link = await copied();
  const files = [];
  for (const item of ['Export CSV', 'Export JSON']) {
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      game.choose('Export', item),
    ]);
    files.push(readFileSync(await download.path()));
    // Until it has gone, the menu would take the Escape.
    await expect(page.getByRole('menu')).toHaveCount(0);
  }
  await game.closeDialog();
  await game.choose('Game', 'Copy link');
  await expect.poll(copied).toMatch(/\/puzzles\/\?start=AB&goal=CC$/);

  await game.press('Close', 'Erase and close');
  await game.open(link);
  await expect(game.id('review-summary')).toContainText('3 moves. 1 mistake');
  await game.closeDialog();
  await expect(page).toHaveURL(/puzzles\/$/);
  await page.getByRole('link', { name: 'Classic' }).click();
  // Close erased the settings, so the introduction is new again.
  await game.press('Got it');
  await game.expectGame('AAAA', 0);
  expect(await game.stored()).not.toHaveProperty('hanoi:records');

  for (const buffer of files) {
    await game.open('check');
    await page
      .locator('input[type=file]')
      .setInputFiles({ name: 'game', mimeType: 'text/plain', buffer });
    await expect(game.id('verdict')).toContainText('Solved');
  }
});

test('a phone shows the goal, the board and the move buttons at once', async ({
  unopened: game,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await game.open('./?start=ABCABC&goal=CCBBAA');
  for (const id of ['goal', 'board', 'move-CB'])
    await expect(game.id(id)).toBeInViewport({ ratio: 1 });
});
