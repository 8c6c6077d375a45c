import { solve, tower } from 'ngx-hanoi/core';
import { ms, percentile, ratio, type Figure } from './figures';
import type { Site, Visit } from './site';

export function keysFor(disks: number): string {
  const moves = [...solve(tower(disks, 'A'), tower(disks, 'C'))];
  return moves.map(({ from, to }) => (from + to).toLowerCase()).join('');
}

/**
 * Types the first 100 keys with the CPU slowed `rate` times. Returns the delay from each key press
 * to the frame that shows it.
 */
export async function timeKeys(
  { page, cdp }: Visit,
  keys: string,
  rate: number,
): Promise<number[]> {
  await cdp.send('Emulation.setCPUThrottlingRate', { rate });
  const samples = await page.evaluateHandle(() => {
    const delays: number[] = [];
    // This listener runs after the game's, so the frame that it waits for shows the key's effect.
    addEventListener('keydown', ({ timeStamp }) =>
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = (): number => delays.push(performance.now() - timeStamp);
        port2.postMessage(null);
      }),
    );
    return delays;
  });
  await page.keyboard.type(keys.slice(0, 100), { delay: 200 });
  return samples.jsonValue();
}

export function keyDelays(site: Site, rate: number): Promise<number[]> {
  return site.visit(
    async (visit) => {
      await site.start(visit.page);
      return timeKeys(visit, keysFor(8), rate);
    },
    { settings: { disks: 8 } },
  );
}

/** The largest number of DOM mutations that one move causes, once the move log is full. */
function domChanges(site: Site): Promise<number> {
  return site.visit(
    async ({ page }) => {
      await site.start(page);
      const keys = keysFor(8);
      await page.keyboard.type(keys.slice(0, 80), { delay: 30 });
      const records = await page.evaluateHandle(() => {
        const all: MutationRecord[] = [];
        const everything = {
          subtree: true,
          childList: true,
          attributes: true,
          characterData: true,
        };
        new MutationObserver((some) => all.push(...some)).observe(document, everything);
        return all;
      });
      const counts: number[] = [];
      for (const move of keys.slice(80, 102).match(/../g) ?? []) {
        await page.keyboard.type(move, { delay: 200 });
        counts.push(await records.evaluate((all) => all.splice(0).length));
      }
      return Math.max(...counts.slice(1));
    },
    { settings: { disks: 8 } },
  );
}

export async function measureChanges(site: Site): Promise<Figure[]> {
  const changes = await domChanges(site);
  return [
    {
      name: 'DOM changes for a move by two keys, most of 10',
      measured: `${changes}`,
      target: 'at most 40',
      isMet: changes <= 40,
    },
  ];
}

export async function measureKeys(site: Site, other?: Site): Promise<Figure[]> {
  const [ours, theirs]: number[][] = [[], []];
  for (let round = 0; round < 3; round++) {
    ours.push(...(await keyDelays(site, 4)));
    if (other) theirs.push(...(await keyDelays(other, 4)));
  }
  const absolute = (throttle: string, delays: number[]): Figure => ({
    name: `Key to next frame, 95th percentile, ${throttle}`,
    measured: `${ms(percentile(delays, 0.95))} (median ${ms(percentile(delays, 0.5))})`,
    target: 'at most 50 ms',
    isMet: percentile(delays, 0.95) <= 50,
  });
  const compared = (name: string, share: number): Figure => {
    const delays = [ours, theirs].map((each) => percentile(each, share));
    return ratio(`Key to next frame, ${name}, against the other site`, delays, 1);
  };
  return [
    absolute('no throttle', await keyDelays(site, 1)),
    absolute('4× throttle', ours),
    ...(other ? [compared('median', 0.5), compared('95th percentile', 0.95)] : []),
  ];
}
