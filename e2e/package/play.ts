import { expect } from '@playwright/test';
import { towerMoves } from '../../src/test-support/graph';
import { GamePage } from '../game-page';
import { visit } from './visit';

const ACCENT = 'rgb(11, 102, 112)';

/** Wins by drag, buttons and keys in a host that has no theme, and checks the styles on the way. */
export async function playInHost(folder: string) {
  await visit(folder, async (page, url) => {
    const game = new GamePage(page);
    await game.open(url);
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
    expect(await game.stored()).toEqual({});
  });
}
