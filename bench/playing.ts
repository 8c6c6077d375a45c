// The app's code is not compiled for Node, so Angular compiles it when it is imported.
import '@angular/compiler';
import type { CDPSession } from '@playwright/test';
import { classicPuzzle, solve, tower } from 'ngx-hanoi/core';
import { formatChallenge } from '../src/app/play/speed/challenge-link';
import { interleave, ratio, type Figure } from './figures';
import { keysFor } from './keys';
import { metric, type Site } from './site';

/** The storage items of a saved game in which the smallest disk has moved between A and B. */
function savedGame(moves: number): Record<string, object> {
  const page = (length: number): object => ({
    pegs: 'ABBA'.repeat(length / 2),
    gaps: Array<number>(length).fill(100),
    inputs: [['keys', length]],
  });
  const fullPages = Math.floor(moves / 200);
  const puzzle = { start: tower(8, 'A'), goals: [tower(8, 'C')] };
  const lastPage = page(moves % 200);
  const pages = Array.from({ length: fullPages }, (_, index): [string, object] => [
    `game:${index}`,
    page(200),
  ]);
  return {
    game: { version: 1, ...puzzle, time: moves * 100, assisted: false, fullPages, lastPage },
    ...Object.fromEntries(pages),
  };
}

function moveCost(site: Site, movesBefore: number): Promise<number> {
  return site.visit(async ({ page, cdp }) => {
    await site.start(page);
    const before = await metric(cdp, 'TaskDuration');
    await page.evaluate(async () => {
      for (const move of Array<string[]>(100).fill(['AB', 'BA']).flat()) {
        document.querySelector<HTMLElement>(`[data-testid="move-${move}"]`)?.click();
        await new Promise(requestAnimationFrame);
      }
    });
    const seconds = (await metric(cdp, 'TaskDuration')) - before;
    await page
      .getByTestId('move-count')
      .getByText(`${movesBefore + 200}`)
      .waitFor();
    return (seconds * 1000) / 200;
  }, savedGame(movesBefore));
}

export async function measureMoveCost(site: Site): Promise<Figure[]> {
  const [early, late] = await interleave(
    3,
    () => moveCost(site, 100),
    () => moveCost(site, 60_000),
  );
  return [ratio('Cost of a move at move 60,000, against move 100', [late, early], 1.5)];
}

export function measureHeap(site: Site): Promise<Figure[]> {
  return site.visit(async ({ page, cdp }) => {
    // Played from inside the page, so that the heap holds none of Playwright's handles.
    const heapAfter = async (games: number): Promise<number> => {
      await page.evaluate(
        async ({ games, keys }) => {
          const frame = (): Promise<number> => new Promise(requestAnimationFrame);
          const playAgain = (): HTMLElement | null =>
            document.querySelector('[data-testid="play-again"]');
          for (let game = 0; game < games; game++) {
            for (const key of keys)
              document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
            while (!playAgain()) await frame();
            playAgain()?.click();
            while (playAgain()) await frame();
            document.querySelector<HTMLElement>('[data-testid="start"]')?.click();
          }
        },
        { games, keys: keysFor(4) },
      );
      return heapSize(cdp);
    };
    await site.start(page);
    const early = await heapAfter(10);
    const late = await heapAfter(190);
    return [heapGrowth('Heap after 200 games, against after 10', late, early)];
  });
}

/** The URL of a two-disk Speed challenge. Each `index` gives a different challenge. */
function challengeLink(index: number): string {
  const puzzle = classicPuzzle(2, 'C');
  const moves = [...solve(puzzle.start, puzzle.goals[0])].map((move, number) => ({
    ...move,
    number: number + 1,
    time: number * (100 + 10 * index),
    input: 'keys' as const,
    reversed: false,
  }));
  return `speed/${formatChallenge({ puzzle, moves })}`;
}

export function measurePagesHeap(site: Site): Promise<Figure[]> {
  const days = Array.from({ length: 60 }, (_, index) => new Date(Date.now() - (index + 2) * 864e5));
  // Visit a Daily page after each challenge, so that both heap sizes are measured in Daily.
  const addresses = days.flatMap((day, index) => [
    ...(index < 50 ? [challengeLink(index)] : []),
    `daily/?date=${day.toISOString().slice(0, 10)}`,
  ]);
  return site.visit(async ({ page, cdp }) => {
    const heapAfter = async (addresses: string[]): Promise<number> => {
      await page.evaluate(async (addresses) => {
        for (const address of addresses) {
          history.pushState(null, '', address);
          dispatchEvent(new PopStateEvent('popstate'));
          const shown = address.startsWith('daily')
            ? 'app-daily-board'
            : '[data-testid=rival-time]';
          do await new Promise((resolve) => setTimeout(resolve, 100));
          while (!document.querySelector(shown));
        }
      }, addresses);
      return heapSize(cdp);
    };
    await site.start(page);
    const early = await heapAfter(addresses.slice(0, 10));
    const late = await heapAfter(addresses.slice(10));
    return [heapGrowth('Heap after 60 days and 50 challenges, against after 10', late, early)];
  });
}

async function heapSize(cdp: CDPSession): Promise<number> {
  await cdp.send('HeapProfiler.collectGarbage');
  return (await metric(cdp, 'JSHeapUsedSize')) / 1e6;
}

function heapGrowth(name: string, late: number, early: number): Figure {
  return {
    name,
    measured: `${(late / early).toFixed(2)}× (${late.toFixed(1)} MB, ${early.toFixed(1)} MB)`,
    target: 'at most 1.2×',
    isMet: late / early <= 1.2,
  };
}
