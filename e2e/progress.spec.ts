import type { Page } from '@playwright/test';
import { readFile } from 'node:fs/promises';
import { expect, test } from './fixtures';
import { GamePage } from './game-page';

const SAMPLE = 'src/test-support/saves/backup-version-1.json';

async function win(game: GamePage) {
  await game.start(2);
  await game.type('AB AC BC');
  await game.closeDialog();
}

async function downloaded(game: GamePage, button: string) {
  const [download] = await Promise.all([game.page.waitForEvent('download'), game.press(button)]);
  return download.path();
}

async function restore(game: GamePage, file: string) {
  const [chooser] = await Promise.all([
    game.page.waitForEvent('filechooser'),
    game.press('Restore'),
  ]);
  await chooser.setFiles(file);
  await expect(game.id('backup-status')).toContainText('The backup is restored');
}

const overflow = (page: Page) =>
  page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);

test('Close offers a backup and erases the history, and Restore returns it', async ({ game }) => {
  await win(game);
  await game.press('Close');
  await expect(game.dialog()).toContainText('history of finished games');
  await expect(game.button('Cancel')).toBeFocused();
  const backup = await downloaded(game, 'Back up first');
  await game.expectAccessible();
  await game.press('Erase and close');
  const countGames = () =>
    new Promise((resolve) => {
      const opening = indexedDB.open('hanoi');
      opening.onsuccess = () => {
        const counting = opening.result.transaction('games').objectStore('games').count();
        counting.onsuccess = () => resolve(counting.result);
        opening.result.close();
      };
    });
  await expect.poll(() => game.page.evaluate(countGames)).toBe(0);
  expect(await game.stored()).toEqual({});

  await game.visit('Progress');
  await expect(game.page.getByText('Nothing here yet')).toBeVisible();
  await game.expectAccessible();
  await restore(game, backup);
  await game.reload();
  await expect(game.id('finished-game')).toHaveText([/Classic, 2 disks/]);
  await expect(game.id('tower').first()).toContainText('3 moves');
  const csv = await readFile(await downloaded(game, 'Export CSV'), 'utf8');
  expect(csv).toContain(',classic,2,3,any,AA,CC,3,3,');
});

test('a past game opens in the review, and its retry leaves Classic alone', async ({ game }) => {
  await game.open('progress');
  await restore(game, SAMPLE);
  await game.id('finished-game').filter({ hasText: 'One way round' }).click();
  await expect(game.id('shared-review')).toContainText('Your game of');
  await game.press('Retry from here');
  await expect(game.page).toHaveURL(/puzzles.*rule=cyclic/);
  await expect(game.button('Pause')).toBeVisible();
  await game.expectGame('AB', 1);

  await game.press('Bring it back');
  await game.expectGame('AAB', 3);
  await game.visit('Classic');
  await game.expectGame('AAABC', 2);
});

test("an open Progress page lists another tab's win", async ({ game, context }) => {
  const other = new GamePage(await context.newPage());
  await other.open('progress');
  await game.page.bringToFront();
  await win(game);
  await other.page.bringToFront();
  await expect(other.id('finished-game')).toHaveCount(1);
});

test('where IndexedDB is blocked, play goes on and the page says so', async ({ game, page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'indexedDB', {
      get: () => {
        throw new DOMException('Blocked', 'SecurityError');
      },
    }),
  );
  await game.reload();
  await win(game);
  await game.press('Details');
  await expect(page.getByText('its storage is blocked or full')).toBeVisible();
  await expect(game.id('finished-game')).toHaveCount(1);
});

test('where IndexedDB never answers, the page says so and lists the wins that wait', async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    const open = indexedDB.open.bind(indexedDB);
    // A request waits for as long as an earlier one for the same database is blocked.
    open('silent', 1);
    open('silent', 2);
    indexedDB.open = () => open('silent', 2);
  });
  await game.reload();
  await win(game);
  await page.clock.install();
  await game.open('progress');
  await expect(page.getByText('Loading…')).toBeVisible();
  await page.clock.fastForward(10_000);
  await expect(page.getByText('its storage is blocked or full')).toBeVisible();
  await expect(game.id('finished-game')).toHaveCount(1);
});

test('a full Progress page is accessible, and fits 320 px with large text', async ({
  game,
  page,
}) => {
  await game.open('progress');
  await restore(game, SAMPLE);
  await page.getByText('Other puzzles').click();
  await game.expectAccessible();
  await page.setViewportSize({ width: 320, height: 640 });
  await game.expectAccessible();
  expect(await overflow(page)).toBe(0);
  await page.addStyleTag({ content: 'html { font-size: 200% }' });
  expect(await overflow(page)).toBe(0);
});
