import type { Page } from '@playwright/test';
import { createHash } from 'node:crypto';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { run } from '../tools/run';
import { serveSite } from '../tools/serve-site';
import { expect, SITE_FOLDER, test } from './fixtures';
import { GamePage } from './game-page';

async function clickStartBeforeScripts(game: GamePage) {
  let release!: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  await game.page.route('**/*.js', (route) => released.then(() => route.continue()));
  await game.page.goto('./', { waitUntil: 'commit' });
  await game.expectGame('AAAA', 0);
  await game.press('Start');
  release();
  await expect(game.button('Pause')).toBeVisible();
}

/** Waits until the service worker holds `versions` whole versions of the app. */
async function cached(page: Page, versions = 1) {
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  const state = () => page.evaluate(async () => (await fetch('ngsw/state')).text());
  await expect
    .poll(async () => (await state()).match(/=== Version/g)?.length, { timeout: 30_000 })
    .toBe(versions);
}

test('the board is in the HTML, and an early Start counts and skips the introduction', async ({
  page,
}) => {
  const game = new GamePage(page);
  await clickStartBeforeScripts(game);
  await page.waitForLoadState('networkidle');
  await game.type('AB');
  await game.expectGame('AAAB', 1);
  await expect(game.dialog()).toHaveCount(0);
});

test('an early Start continues a saved game', async ({ game }) => {
  await game.start(5);
  await game.type('AC');
  await clickStartBeforeScripts(game);
  await game.expectGame('AAAAC', 1);
});

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('a build for a sub-path installs, stays on its origin and works offline', async ({
    page,
    context,
  }, info) => {
    test.setTimeout(240_000);
    const output = info.outputPath('site');
    run('npx', ['ng', 'build', 'app', '--base-href', '/games/hanoi/', '--output-path', output], {
      stdio: 'ignore',
    });
    const site = await serveSite(`${output}/browser`, '/games/hanoi/');
    const strays: string[] = [];
    context.on(
      'request',
      (request) => request.url().startsWith(site.url) || strays.push(request.url()),
    );

    const game = new GamePage(page);
    await game.open(site.url);
    await game.closeDialog();
    await cached(page);
    const cdp = await context.newCDPSession(page);
    const { installabilityErrors } = await cdp.send('Page.getInstallabilityErrors');
    expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
    const { assetGroups } = JSON.parse(readFileSync(`${output}/browser/ngsw.json`, 'utf8'));
    const allCached = (urls: string[]) =>
      Promise.all(urls.map((url) => caches.match(url))).then((all) => all.every(Boolean));
    await expect
      .poll(() => page.evaluate(allCached, assetGroups[0].urls), { timeout: 30_000 })
      .toBe(true);

    site.close();
    await game.reload();
    await game.start(2);
    await game.type('AB AC BC');
    await expect(game.dialog()).toContainText('New record');
    expect(strays).toEqual([]);
  });

  test('a new version waits for the next visit', async ({ page, context }, info) => {
    const folder = info.outputPath('site');
    cpSync(SITE_FOLDER, folder, { recursive: true });
    const site = await serveSite(folder);
    const game = new GamePage(page);
    await game.open(site.url);
    await game.closeDialog();
    await cached(page);
    await game.start();
    await game.type('AB');

    const index = readFileSync(`${folder}/index.csr.html`, 'utf8').replace(
      '<html',
      '<html data-new',
    );
    const manifest = JSON.parse(readFileSync(`${folder}/ngsw.json`, 'utf8'));
    manifest.hashTable['/index.csr.html'] = createHash('sha1').update(index).digest('hex');
    writeFileSync(`${folder}/index.csr.html`, index);
    writeFileSync(`${folder}/ngsw.json`, JSON.stringify(manifest));
    await (await context.newPage()).goto(site.url);
    await cached(page, 2);

    await game.type('AC');
    await game.expectGame('AACB', 2);
    await expect(page.locator('html[data-new]')).toHaveCount(0);
    await game.reload();
    await expect(page.locator('html[data-new]')).toHaveCount(1);
    await game.expectGame('AACB', 2);
    site.close();
  });
});
