import { chromium, type BrowserContext } from '@playwright/test';
import { csvParse } from 'd3-dsv';
import { readFileSync } from 'node:fs';
import { dailyPuzzle, engineOf, parsePosition } from 'ngx-hanoi/core';
import { expect, test } from './fixtures';
import { GamePage } from './game-page';

/** A browser on a profile of its own, which is killed as a crash would kill it. */
async function launch(profile: string, baseURL: string | undefined) {
  const { launchOptions } = test.info().project.use;
  const options = { ...launchOptions, baseURL, serviceWorkers: 'block' } as const;
  const context = await chromium.launchPersistentContext(profile, options);
  return { context, game: new GamePage(context.pages()[0]) };
}

async function kill(context: BrowserContext) {
  const cdp = await context.browser()!.newBrowserCDPSession();
  const { processInfo } = await cdp.send('SystemInfo.getProcessInfo');
  const closed = context.waitForEvent('close');
  process.kill(processInfo.find(({ type }) => type === 'browser')!.id, 'SIGKILL');
  await closed;
}

test('a daily win, its streak and its record survive the death of the browser', async ({
  baseURL,
}, info) => {
  const first = await launch(info.outputPath('profile'), baseURL);
  await first.game.open('daily');
  await first.game.closeDialog();
  await first.game.start();
  const saved = Object.entries(await first.game.stored()).find(([key]) => key.endsWith(':game'))!;
  const { start, goals } = JSON.parse(saved[1]);
  const way = engineOf({ start: parsePosition(start), goals }).solve(start);
  await first.game.type([...way].map(({ from, to }) => from + to));
  await first.game.page.waitForTimeout(2000);
  await kill(first.context);

  const { context, game } = await launch(info.outputPath('profile'), baseURL);
  await game.open('progress');
  await expect(game.id('finished-game')).toHaveText([/Daily/]);
  await expect(game.id('streak')).toHaveText('1');
  // The crash may have lost the setting, and the introduction would then cover the page.
  await game.store({ 'hanoi:settings': '{"version":1,"introSeen":true}' });
  await game.open('daily');
  await expect(game.id('best-record')).toHaveText(/^00:/);
  await context.close();
});

test("a set's ended trials survive the death of the browser", async ({ baseURL }, info) => {
  const link = 'set/?participant=Ana&puzzles=A-C,AA-CC,A-B';
  const first = await launch(info.outputPath('profile'), baseURL);
  await first.game.open(link);
  await first.game.press('Begin', 'Start');
  await first.game.type('AC');
  await first.game.press('Next', 'Start');
  await first.game.type('AB AC BC');
  await first.game.page.waitForTimeout(2000);
  await kill(first.context);

  const { context, game } = await launch(info.outputPath('profile'), baseURL);
  await game.open(link);
  await expect(game.id('sitting')).toContainText('Ana has done 2 of 3');
  await game.press('Go on as Ana', 'Next', 'Start');
  await game.type('AB');
  await game.press('Next');
  const [download] = await Promise.all([
    game.page.waitForEvent('download'),
    game.press('Download results'),
  ]);
  const rows = csvParse(readFileSync(await download.path(), 'utf8'));
  expect(rows.map((row) => row['move_list'])).toEqual(['AC', 'AB AC BC', 'AB']);
  await context.close();
});

test('a win in Speed is kept although nothing more can be loaded', async ({
  unopened: game,
  page,
}) => {
  await game.open('speed');
  await game.press('Remove a disk', 'Remove a disk');
  await page.route('**/*.js', (route) => route.abort());
  await game.click(['AB', 'AC', 'BC']);
  await page.unrouteAll();
  await game.open('progress');
  await expect(game.id('finished-game')).toHaveText([/Speed, 2 disks/]);
});

test('theme and language follow another tab', async ({ game, context }) => {
  const other = new GamePage(await context.newPage());
  await other.open();
  await other.press('Settings');
  await other.page.getByRole('radio', { name: 'Dark' }).check();
  await other.page.getByRole('radio', { name: 'Español' }).check();
  await game.page.bringToFront();
  await expect(game.page.locator('html')).toHaveCSS('color-scheme', 'dark');
  await expect(game.button('Empezar')).toBeVisible();
});

test("a second window keeps a day's won board, and the day reopens won", async ({
  unopened: game,
  context,
}) => {
  const isSaved = async (day: string) => `hanoi:side-daily-${day}:game` in (await game.stored());
  await game.open('daily/?date=2026-01-02');
  await game.start();
  const puzzle = dailyPuzzle(new Date(2026, 0, 2));
  const way = [...engineOf(puzzle).solve(puzzle.start)];
  await game.type(way.map(({ from, to }) => from + to));
  await expect(game.dialog()).toBeVisible();
  const other = new GamePage(await context.newPage());
  for (const day of ['2026-01-03', '2026-01-04']) await other.open(`daily/?date=${day}`);
  await expect.poll(() => isSaved('2026-01-03')).toBe(false);
  expect(await isSaved('2026-01-02')).toBe(true);
  await expect(game.dialog()).toBeVisible();

  await game.open('daily/?date=2026-01-05');
  await expect.poll(() => isSaved('2026-01-02')).toBe(false);
  await game.open('daily/?date=2026-01-02');
  await expect(game.id('move-count')).toHaveText(`${way.length}`);
});

test('How to play stays open when another tab changes the game', async ({ game, context }) => {
  await game.choose('Help', 'How to play');
  const other = new GamePage(await context.newPage());
  await other.open();
  await other.start();
  await other.type('AB');
  await game.page.bringToFront();
  await expect(game.id('move-count')).toHaveText('1');
  await expect(game.dialog()).toBeVisible();
});

test('Settings stays open, and shows what another tab has chosen', async ({ game, context }) => {
  const winOnB = ({ page }: GamePage) => page.getByRole('switch', { name: 'A tower on B' });
  await game.press('Settings');
  const other = new GamePage(await context.newPage());
  await other.open();
  await other.press('Settings');
  await winOnB(other).click();
  await game.page.bringToFront();
  await expect(winOnB(game)).toBeChecked();
  await game.animationsDone();
  await expect(game.dialog()).toBeVisible();
});

test('what Close has erased stays erased after the death of the browser', async ({
  baseURL,
}, info) => {
  const visit = async (path: string) => {
    const browser = await launch(info.outputPath('profile'), baseURL);
    await browser.game.open(path);
    return browser;
  };
  const first = await visit('./');
  await first.game.closeDialog();
  await first.game.start(2);
  await first.game.type('AB AC BC');
  await first.game.closeDialog();
  await first.context.close();

  const second = await visit('./');
  await second.game.press('Close', 'Erase and close');
  await second.game.page.waitForTimeout(2000);
  await kill(second.context);

  const { context, game } = await visit('progress');
  await expect(game.page.getByText('Nothing here yet')).toBeVisible();
  expect(await game.stored()).toEqual({});
  await context.close();
});
