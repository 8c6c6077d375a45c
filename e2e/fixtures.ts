import { test as base, expect } from '@playwright/test';
import { mkdirSync, writeFileSync } from 'node:fs';
import { serveSite, type Site } from '../tools/serve-site';
import { GamePage } from './game-page';

export { expect };

export const SITE_FOLDER = 'dist/app/browser';

/** For tests that are not about motion, and so need not wait for it. */
export const WITHOUT_MOTION = { contextOptions: { reducedMotion: 'reduce' } } as const;

interface Fixtures {
  /** The production build, as a returning player finds it. */
  game: GamePage;
  /** The same, for a test that begins at another address. */
  unopened: GamePage;
  /** Any page error fails the test. */
  noErrors: undefined;
}

export const test = base.extend<Fixtures, { site: Site }>({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from here.
    async ({}, use) => {
      const site = await serveSite(SITE_FOLDER);
      await use(site);
      site.close();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ site }, use) => use(site.url),
  noErrors: [
    async ({ page }, use) => {
      const errors: string[] = [];
      page.on('pageerror', (error) => errors.push(String(error)));
      page.on('console', (message) => {
        if (/^ERROR|NG0/.test(message.text())) errors.push(message.text());
      });
      await use(undefined);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
  unopened: async ({ page }, use) => {
    const game = new GamePage(page);
    await game.store({ 'hanoi:settings': '{"version":1,"introSeen":true}' });
    await use(game);
  },
  game: async ({ unopened: game }, use) => {
    await game.open();
    await use(game);
  },
});

/** Serves one page at an origin of its own, as someone else's site. */
export function serveOtherSite(html: string): Promise<Site> {
  const folder = test.info().outputPath('other-site');
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${folder}/index.html`, html);
  return serveSite(folder);
}
