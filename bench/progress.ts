import type { Page } from '@playwright/test';
import { solve, tower } from 'ngx-hanoi/core';
import { readFileSync } from 'node:fs';
import { interleave, ms, ratio, type Figure } from './figures';
import { keysFor } from './keys';
import type { Site } from './site';

const SAMPLE = 'src/test-support/saves/backup-version-1.json';
/** Many, because a win is stored either before or after the next frame, so its time varies widely. */
const ROUNDS = 41;

/**
 * The sample backup, with its games replaced by `count` games of 3 to 8 disks. Most are Speed runs,
 * and one in 50 is a daily puzzle.
 */
function backupOf(count: number): Buffer {
  const games = Array.from({ length: count }, (_, index) => {
    const [start, goal] = [tower(3 + (index % 6), 'A'), tower(3 + (index % 6), 'C')];
    const moves = [...solve(start, goal)];
    const day = new Date(Date.now() - (index / 50) * 864e5).toISOString().slice(0, 10);
    return {
      at: Date.UTC(2025, 0, 1, 0, index),
      id: String(index),
      mode: index % 5 === 1 ? 'classic' : 'speed',
      ...(index % 50 === 0 && { mode: 'daily', day }),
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

function withHistory<T>(site: Site, count: number, use: (page: Page) => Promise<T>): Promise<T> {
  return site.visit(async ({ page }) => {
    await page.goto(`${site.url}progress`, { waitUntil: 'networkidle' });
    const file = { name: 'backup.json', mimeType: 'application/json', buffer: backupOf(count) };
    await page.locator('input[type=file]').setInputFiles(file);
    await page.getByText('The backup is restored').waitFor({ timeout: 120_000 });
    return use(page);
  });
}

/** The time from navigation until the element with this test id shows a number other than 0. */
async function timeOpening(page: Page, url: string, id: string): Promise<number> {
  await page.bringToFront();
  await page.goto(url, { waitUntil: 'commit' });
  return page.evaluate(async (id) => {
    do await new Promise(requestAnimationFrame);
    while (!/[1-9]/.test(document.querySelector(`[data-testid=${id}]`)?.textContent ?? ''));
    return performance.now();
  }, id);
}

/** The time from the winning click until IndexedDB has stored the game. */
async function timeWin(site: Site, page: Page): Promise<number> {
  await page.bringToFront();
  if (page.url() === site.url) await page.getByRole('button', { name: 'Play again' }).click();
  else await site.start(page);
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await page.getByTestId('move-count').getByText('0', { exact: true }).waitFor();
  const start = page.getByRole('button', { name: 'Start', exact: true });
  if (await start.isVisible()) await start.click();
  await page.keyboard.type(keysFor(2).slice(0, -2));
  await page.getByTestId('move-count').getByText('2', { exact: true }).waitFor();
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

export function measureProgress(site: Site): Promise<Figure[]> {
  return withHistory(site, 20_000, (many) =>
    withHistory(site, 10, async (few) => {
      const compare = (time: (page: Page) => Promise<number>): Promise<number[]> =>
        interleave(ROUNDS, ...[many, few].map((page) => () => time(page)));
      const open = (path: string, id: string): Promise<number[]> =>
        compare((page) => timeOpening(page, site.url + path, id));
      const [opening] = await open('progress/', 'finished-game');
      const against = 'with 20,000 games against 10';
      return [
        {
          name: 'Opening Progress with 20,000 games',
          measured: ms(opening),
          target: 'under 1 s',
          isMet: opening < 1000,
        },
        ratio(`Speed's figures, ${against}`, await open('speed/', 'best-record'), 1.2),
        ratio(`Daily's streak, ${against}`, await open('daily/', 'streak'), 1.2),
        ratio(
          `A win until it is stored, ${against}`,
          await compare((page) => timeWin(site, page)),
          1.2,
        ),
      ];
    }),
  );
}
