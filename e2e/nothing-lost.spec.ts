import type { Locator } from '@playwright/test';
import { expect, test } from './fixtures';
import { centreOf, type GamePage } from './game-page';

test('Reset offers to bring the game back, and so does the menu after a reload', async ({
  game,
  page,
}) => {
  await game.press('Step', 'Step', 'Reset');
  await game.expectGame('AAAA', 0);
  await game.press('Bring it back');
  await game.expectGame('AACB', 2);
  await expect(game.button('Continue')).toBeFocused();
  await game.press('Reset');
  await page.getByRole('link', { name: 'Learn' }).click();
  await expect(game.id('learn-board')).toBeVisible();
  await game.press('Bring it back');
  await game.expectGame('AACB', 2);
  await game.choose('Game', 'Restart');
  await game.reload();
  await game.choose('Game', 'Bring it back');
  await game.expectGame('AACB', 2);
  await expect(page.getByText('Assisted', { exact: true })).toBeVisible();
});

test("a shared review says whose it is, and its retry keeps the player's game", async ({
  unopened: game,
}) => {
  await game.open('puzzles?disks=4');
  await game.start();
  await game.type('AB');
  await game.open('./?disks=2&moves=013');
  await expect(game.dialog()).toContainText("someone else's game");
  await game.press('Back', 'Retry from here');
  await game.expectGame('CB', 2);
  await game.press('Bring it back');
  await game.expectGame('AAAB', 1);
});

for (const button of ['Start', 'Start Auto-Solve']) {
  test(`after ${button}, Back from a dialog leaves the game paused`, async ({
    unopened: game,
    page,
  }) => {
    await page.clock.install();
    await game.open('learn');
    await page.getByRole('link', { name: 'Play' }).click();
    await game.press(button);
    await game.choose('Help', 'About');
    await expect(game.dialog()).toBeVisible();
    await page.goBack();
    await expect(game.id('learn-board')).toBeVisible();
    await page.clock.runFor(15_000);
    await expect(game.dialog()).toHaveCount(0);
    await page.goForward();
    await expect(game.button('Continue')).toBeVisible();
    await expect(game.id('play-time')).toHaveText(/^00:0/);
  });
}

test("links, the daily puzzle and the map leave the player's settings and next game alone", async ({
  unopened: game,
  page,
}) => {
  await game.open('./?start=AAA&goal=CCC,BBB');
  await game.expectGame('AAA', 0);
  await game.visit('Daily');
  await game.press('Start');
  await expect.poll(() => game.position()).toHaveLength(5);
  await game.visit('Puzzles');
  await game.pick('Scramble');
  await expect.poll(() => game.position()).toHaveLength(4);
  await game.choose('Game', 'Show map');
  await expect(game.id('map')).toBeVisible();
  await game.visit('Classic');
  await expect(game.id('status')).toContainText('Move the tower to C.');
  await game.start();
  await game.type('AB');
  await game.expectGame('AAAB', 1);
  await expect(page.getByText('Assisted', { exact: true })).toHaveCount(0);
});

test('New game offers the disks of the tower on the board', async ({ game }) => {
  await game.press('Add a disk');
  await game.choose('Game', 'New game');
  await expect(game.dialog().getByRole('slider')).toHaveValue('5');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 560 }, hasTouch: true });

  /** The second tap waits for the first to take effect, as a finger does. */
  async function doubleTap(game: GamePage, target: Locator) {
    await game.animationsDone();
    const { x, y } = await centreOf(target);
    await game.page.touchscreen.tap(x, y);
    await game.page.waitForTimeout(120);
    await game.page.touchscreen.tap(x, y);
  }

  test('a second tap does not fall through', async ({ game, page }) => {
    await game.start();
    await game.type('AB');
    await game.press('Game');
    const menu = (await page.getByRole('menu').boundingBox())!;
    const button = (await game.button('Game').boundingBox())!;
    expect(menu.y).toBeGreaterThanOrEqual(button.y + button.height - 1);
    await page.keyboard.press('Escape');

    const taps = await page.evaluateHandle(() => {
      const taps: unknown[] = [];
      document.querySelector('main')!.addEventListener('click', () => taps.push('fell through'));
      return taps;
    });
    for (const [item, name] of [
      ['How to play', 'Got it'],
      ['About', 'Done'],
    ]) {
      await game.choose('Help', item);
      await expect(game.button(name)).toBeVisible();
      await doubleTap(game, game.button(name));
      await expect(game.dialog()).toBeHidden();
    }
    expect(await taps.jsonValue()).toEqual([]);
    await game.type('AC');
    await game.click(['BC']);
    await game.expectGame('AACC', 3);
  });
});

test('a drag ends when the window loses the focus', async ({ game, page }) => {
  await game.start();
  await game.hold('A', 'B');
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await expect(page.locator('.cdk-drag-preview')).toHaveCount(0);
  await page.mouse.up();
  await game.drag('A', 'C');
  await game.expectGame('AAAC', 1);
});

test('Check and Learn keep their work through a change of page and a reload', async ({
  game,
  page,
}) => {
  await game.visit('Check');
  await page.getByRole('textbox', { name: 'Moves' }).fill('AB AC');
  await page.getByRole('textbox', { name: 'Disks' }).fill('2');
  await game.visit('Learn');
  await game.press('Add a disk', 'Step', 'Step');
  await expect(page).toHaveURL(/step=2/);
  await game.reload();
  await expect(game.id('scrubber-value')).toHaveText('2 of 76');
  await game.visit('Check');
  await expect(page.getByRole('textbox', { name: 'Moves' })).toHaveValue('AB AC');
  await expect(page.getByRole('textbox', { name: 'Disks' })).toHaveValue('2');
  await game.visit('Play');
  await game.press('Close', 'Erase and close');
  expect(await page.evaluate(() => sessionStorage.length)).toBe(0);
});

test('the editor survives a click outside and Escape, and plays on Enter', async ({
  game,
  page,
}) => {
  const field = page.getByRole('textbox', { name: 'Start' });
  await game.visit('Puzzles');
  await game.pick('Make your own');
  await field.fill('abca');
  await page.mouse.click(5, 5);
  await game.closeDialog();
  await game.pick('Make your own');
  await expect(field).toHaveValue('abca');
  await field.press('Enter');
  await game.expectGame('ABCA', 0);
  await expect(game.dialog()).toBeHidden();
});

test('a translated page goes on showing the clock, the count and the labels', async ({
  game,
  page,
}) => {
  await page.evaluate(() => {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const nodes: Node[] = [];
    while (texts.nextNode()) nodes.push(texts.currentNode);
    for (const node of nodes.filter(({ parentElement }) => !parentElement!.matches('script'))) {
      (node as Text).replaceWith(
        Object.assign(document.createElement('span'), { textContent: node.textContent }),
      );
    }
  });
  await game.start(5);
  await game.type('AC');
  await game.expectGame('AAAAC', 1);
  await expect(game.id('disk-count')).toHaveText('5 disks');
  await expect(game.id('play-time')).not.toHaveText('00:00');
  await game.press('Start Auto-Solve', 'Stop Auto-Solve');
});

test('Back leads from a puzzle to the cards, which offer to continue it', async ({
  game,
  page,
}) => {
  await game.visit('Puzzles');
  await game.pick('Scramble');
  await game.press('Step');
  const [address, position] = [page.url(), await game.position()];
  await game.visit('Check');
  await page.goBack();
  await game.expectGame(position, 1);
  await page.goBack();
  await game.pick('Continue');
  await game.expectGame(position, 1);
  await expect(page).toHaveURL(address);
});
