import { chromium, expect } from '@playwright/test';
import { towerMoves } from '../../src/test-support/graph';
import { serveSite } from '../../tools/serve-site';
import { GamePage } from '../game-page';

const ACCENT = 'rgb(11, 102, 112)';

/** Wins by drag, buttons and keys in a host that has no theme, and checks the styles on the way. */
export async function playInHost(folder: string) {
  const site = await serveSite(folder);
  const browser = await chromium.launch({ executablePath: process.env['CHROME_BIN'] });
  try {
    const page = await browser.newPage();
    const errors: unknown[] = [];
    page.on('pageerror', (error) => errors.push(error));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    const game = new GamePage(page);
    await game.open(site.url);
    await game.start();
    expect((await page.locator('hanoi-game').boundingBox())!.width).toBe(500);
    await expect(game.button('Mine')).toHaveCSS('touch-action', 'auto');

    const moves = towerMoves(4);
    await game.hold('A', 'B');
    const preview = await page.locator('.cdk-drag-preview span').boundingBox();
    expect(preview!.width).toBeGreaterThan(preview!.height);
    await page.screenshot({ path: 'test-results/host-drag.png', fullPage: true });
    await page.mouse.up();
    await game.click(moves.slice(1, 5));
    await game.type(moves.slice(5));

    await expect(game.dialog()).toContainText('A perfect game');
    await expect(game.button('Next level')).toHaveCSS('background-color', ACCENT);
    await page.screenshot({ path: 'test-results/host-results.png', animations: 'disabled' });
    expect([errors, await game.stored()]).toEqual([[], {}]);
  } finally {
    await browser.close();
    site.close();
  }
}
