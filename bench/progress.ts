import type { Page } from '@playwright/test';
import { solve, tower } from 'ngx-hanoi/core';
import { readFileSync } from 'node:fs';
import { interleave, ms, percentile, ratio, type Figure } from './figures';
import { keysFor } from './keys';
import type { Stage } from './stage';

const SAMPLE = 'src/test-support/saves/backup-version-1.json';
const ROUNDS = 15;

/** The sample backup, with so many games of 3 to 8 disks in place of its own. */
function backupOf(count: number): Buffer {
  const games = Array.from({ length: count }, (_, index) => {
    const [start, goal] = [tower(3 + (index % 6), 'A'), tower(3 + (index % 6), 'C')];
    const moves = [...solve(start, goal)];
    return {
      at: Date.UTC(2025, 0, 1, 0, index),
      id: String(index),
      mode: 'classic',
      moveCount: moves.length,
      minimumMoves: moves.length,
      puzzle: { start, goals: [goal] },
      time: 500 * moves.length,
      assisted: false,
      pegs: moves.map(({ from, to }) => from + to).join(''),
      gaps: moves.map(() => 500),
      inputs: [['keys', moves.length]],
    };
  });
  const sample = JSON.parse(readFileSync(SAMPLE, 'utf8')) as { settings: object };
  const settings = { ...sample.settings, disks: 2, letterKeys: true, sounds: false };
  return Buffer.from(JSON.stringify({ ...sample, settings, saves: {}, games }));
}

function withHistory<T>(stage: Stage, count: number, use: (page: Page) => Promise<T>): Promise<T> {
  return stage.visit(async ({ page }) => {
    await page.goto(`${stage.url}progress`, { waitUntil: 'networkidle' });
    const file = { name: 'backup.json', mimeType: 'application/json', buffer: backupOf(count) };
    await page.locator('input[type=file]').setInputFiles(file);
    await page.getByText('The backup is restored').waitFor({ timeout: 120_000 });
    return use(page);
  });
}

/** From the request for the page to the frame that shows its games. */
async function timeOpening(page: Page): Promise<number> {
  await page.reload({ waitUntil: 'commit' });
  return page.evaluate(async () => {
    do await new Promise(requestAnimationFrame);
    while (!document.querySelector('[data-testid=finished-game]'));
    return performance.now();
  });
}

/** From the winning press until IndexedDB has the game. */
async function timeWin(stage: Stage, page: Page): Promise<number> {
  await page.bringToFront();
  if (page.url() === stage.url) await page.getByRole('button', { name: 'Play again' }).click();
  else await stage.start(page);
  const start = page.getByRole('button', { name: 'Start', exact: true });
  if (await start.isVisible()) await start.click();
  await page.keyboard.type(keysFor(2).slice(0, -2));
  await page.waitForTimeout(300);
  return page.getByTestId('move-BC').evaluate(async (button: HTMLElement) => {
    const stored = new Promise((resolve) => {
      const { prototype } = IDBObjectStore;
      const put = Reflect.get(prototype, 'put');
      prototype.put = function (...args) {
        prototype.put = put;
        this.transaction.addEventListener('complete', resolve);
        return put.apply(this, args);
      };
    });
    const began = performance.now();
    button.click();
    await stored;
    return performance.now() - began;
  });
}

export function measureProgress(stage: Stage): Promise<Figure[]> {
  return withHistory(stage, 10_000, async (many) => {
    const openings: number[] = [];
    for (let round = 0; round < 5; round++) openings.push(await timeOpening(many));
    const opening = percentile(openings, 0.5);
    const wins = await withHistory(stage, 10, (few) =>
      interleave(ROUNDS, ...[many, few].map((page) => () => timeWin(stage, page))),
    );
    return [
      {
        name: 'Opening Progress with 10,000 games',
        measured: ms(opening),
        target: 'under 1 s',
        isMet: opening < 1000,
      },
      ratio('A win until it is stored, with 10,000 games against 10', wins, 1.2),
    ];
  });
}
