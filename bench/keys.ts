import { solve, tower } from 'ngx-hanoi/core';
import { ms, percentile, ratio, type Figure } from './figures';
import type { Stage, Visit } from './stage';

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
  const noted = await page.evaluateHandle(() => {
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
  return noted.jsonValue();
}

export function keyDelays(stage: Stage, rate: number): Promise<number[]> {
  return stage.visit(
    async (visit) => {
      await stage.start(visit.page);
      return timeKeys(visit, keysFor(8), rate);
    },
    { settings: { disks: 8 } },
  );
}

/** The largest number of DOM mutations that one move causes, once the move log is full. */
function domChanges(stage: Stage): Promise<number> {
  return stage.visit(
    async ({ page }) => {
      await stage.start(page);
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

export async function measureChanges(stage: Stage): Promise<Figure[]> {
  const changes = await domChanges(stage);
  return [
    {
      name: 'DOM changes for a move by two keys, most of 10',
      measured: `${changes}`,
      target: 'at most 40',
      isMet: changes <= 40,
    },
  ];
}

export async function measureKeys(stage: Stage, other?: Stage): Promise<Figure[]> {
  const [ours, theirs]: number[][] = [[], []];
  for (let round = 0; round < 3; round++) {
    ours.push(...(await keyDelays(stage, 4)));
    if (other) theirs.push(...(await keyDelays(other, 4)));
  }
  const alone = (throttle: string, delays: number[]): Figure => ({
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
    alone('no throttle', await keyDelays(stage, 1)),
    alone('4× throttle', ours),
    ...(other ? [compared('median', 0.5), compared('95th percentile', 0.95)] : []),
  ];
}
