import { expect } from '@playwright/test';
import { mkdtempSync, copyFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { GamePage } from '../game-page';
import { visit } from './visit';

const PAGE = `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">
  <style>html { font-size: 40px; letter-spacing: 9px } button, div { display: none !important }</style>
  <script type="module" src="element.js"></script>
  <script type="module" src="element.js?again"></script>
  <body onload="addEventListener('won', ({ detail }) => (document.title = JSON.stringify(detail)))">
  <hanoi-puzzle id="one" disks="2"></hanoi-puzzle>
  <hanoi-puzzle id="two" disks="3" rule="cyclic" lang="es" storage-key="mine"></hanoi-puzzle>`;

/** Wins in a plain page with hostile styles. It has one file, of the package that `cwd` has installed. */
export async function playInPlainPage(cwd: string) {
  const folder = mkdtempSync(join(tmpdir(), 'ngx-hanoi-page-'));
  const script = createRequire(resolve(cwd, 'package.json')).resolve('ngx-hanoi/element');
  copyFileSync(script, join(folder, 'element.js'));
  writeFileSync(join(folder, 'index.html'), PAGE);
  await visit(folder, async (page, url) => {
    await page.goto(url);
    const [one, two] = [page.locator('#one'), page.locator('#two')];
    await one.getByTestId('move-AB').click();
    await new GamePage(page).type('AC BC');
    await expect(one.getByTestId('solved')).toHaveText('Solved!');
    await expect(page).toHaveTitle(/^{"moves":3,"minimum":3,"time":\d+,"assisted":false}$/);
    await expect(two.getByTestId('move-count')).toHaveText('0');

    await two.getByTestId('move-AB').click();
    await expect(two.getByTestId('reset')).toHaveText('Reiniciar');
    await two.evaluate((element) => element.setAttribute('lang', 'zh'));
    await expect(two.getByTestId('reset')).toHaveText('重置');
    await page.reload();
    await expect(two.getByTestId('move-count')).toHaveText('1');
    await expect(one.getByTestId('move-count')).toHaveText('0');

    await one.evaluate((element) => element.setAttribute('disks', '99'));
    await expect(one.getByRole('alert')).toContainText('from 2 to 16, not "99"');
    await one.evaluate((element) => element.setAttribute('disks', '4'));
    await expect(one.getByTestId('minimum-moves')).toHaveText('15');

    // The page leaves with what is in it, and comes back after the games have been destroyed.
    await one.evaluate((element) => Object.assign(element, { disks: 2 }) && null);
    await two.getByTestId('move-BC').click();
    const body = await page.evaluateHandle(() => document.body);
    const board = await two.getByTestId('board').elementHandle();
    await body.evaluate((body) => body.remove());
    await expect
      .poll(() => board?.evaluate((board) => board.getRootNode().nodeName))
      .not.toBe('#document-fragment');
    await body.evaluate((body) => document.documentElement.append(body));
    await expect(one.getByTestId('minimum-moves')).toHaveText('3');
    await expect(two.getByTestId('move-count')).toHaveText('2');

    await one.locator('[data-peg=A]').dragTo(one.locator('[data-peg=B]'), { steps: 4 });
    await expect(one.getByTestId('move-count')).toHaveText('1');
    await one.evaluate((element) => document.body.append(element));
    for (const peg of 'ACBC') await one.locator(`[data-peg=${peg}]`).click();
    await expect(one.getByTestId('solved')).toBeVisible();
  }).finally(() => rmSync(folder, { recursive: true, force: true }));
}
