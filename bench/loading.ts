import { firstLoadBytes } from './first-load';
import { interleave, ratio, type Figure } from './figures';
import { SITE_FOLDER, type Site, type Visit } from './site';

async function slowDown({ cdp }: Visit): Promise<void> {
  await cdp.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await cdp.send('Network.enable');
  await cdp.send('Network.emulateNetworkConditions', {
    offline: false,
    latency: 150,
    downloadThroughput: 1_600_000 / 8,
    uploadThroughput: 750_000 / 8,
  });
}

/** The time from navigation until the largest disk's number is first painted. */
function boardPaint(site: Site, file: string): Promise<number> {
  return site.visit(async (visit) => {
    await slowDown(visit);
    await visit.page.addInitScript(() => {
      const mark = (): void =>
        document.querySelector('[data-disk="4"] span')?.setAttribute('elementtiming', 'disk');
      new MutationObserver(mark).observe(document, { childList: true, subtree: true });
    });
    await visit.page.goto(site.url + file);
    return visit.page.evaluate(
      () =>
        new Promise<number>((resolve) => {
          const observer = new PerformanceObserver((list) =>
            resolve(list.getEntries()[0].startTime),
          );
          observer.observe({ type: 'element', buffered: true });
        }),
    );
  });
}

/** The time from navigation until the first move counts, if the player starts and moves at once. */
function firstMove(site: Site, path: string): Promise<number> {
  return site.visit(async (visit) => {
    await slowDown(visit);
    await visit.page.goto(site.url + path, { waitUntil: 'commit' });
    return visit.page.evaluate(async () => {
      const find = (id: string): HTMLElement | null =>
        document.querySelector(`[data-testid=${id}]`);
      const until = async (id: string, text: string): Promise<void> => {
        while (!find(id)?.textContent.includes(text)) await new Promise(requestAnimationFrame);
      };
      await until('start', 'Start');
      while (find('start')?.matches(':disabled')) await new Promise(requestAnimationFrame);
      find('start')?.click();
      await until('start', 'Pause');
      // The smallest disk can always go to the next peg.
      const from = document
        .querySelector('[data-testid=board] [data-disk="1"]')
        ?.closest('[data-peg], [data-on]');
      const peg = from?.getAttribute('data-peg') ?? from?.getAttribute('data-on');
      find(peg === 'A' ? 'move-AB' : `move-${peg}A`)?.click();
      await until('move-count', '1');
      return performance.now();
    });
  });
}

/**
 * The total layout shift of a game. Unlike the CLS metric, it includes shifts just after an input.
 */
function layoutShift(site: Site, width: number, height: number): Promise<number> {
  return site.visit(async (visit) => {
    const { page } = visit;
    await page.setViewportSize({ width, height });
    await slowDown(visit);
    await site.start(page);
    await page.keyboard.type('abacbcabca', { delay: 150 });
    for (const id of ['hint', 'undo', 'start', 'start', 'auto-solve']) {
      await page.getByTestId(id).click();
    }
    await page.getByRole('dialog').waitFor();
    return page.evaluate(() => {
      const observer = new PerformanceObserver(() => undefined);
      observer.observe({ type: 'layout-shift', buffered: true });
      const shifts = observer.takeRecords() as (PerformanceEntry & { value: number })[];
      return shifts.reduce((sum, { value }) => sum + value, 0);
    });
  });
}

async function compareLoading(...sites: Site[]): Promise<Figure[]> {
  const paints = await interleave(9, ...sites.map((site) => () => boardPaint(site, '')));
  const moves = (path: string): Promise<number[]> =>
    interleave(9, ...sites.map((site) => () => firstMove(site, path)));
  return [
    ratio('First paint of the board, against the other site', paints, 1),
    ratio('Time until the first move, against the other site', await moves(''), 1),
    ratio('The same in Daily', await moves('daily/'), 1.15),
  ];
}

export async function measureLoading(site: Site, other?: Site): Promise<Figure[]> {
  const kilobytes = firstLoadBytes(SITE_FOLDER) / 1000;
  const paints = await interleave(
    5,
    () => boardPaint(site, ''),
    () => boardPaint(site, 'index.csr.html'),
  );
  const shift = Math.max(await layoutShift(site, 1280, 720), await layoutShift(site, 360, 640));
  return [
    {
      name: 'JS and CSS needed to play, gzipped',
      measured: `${kilobytes.toFixed(1)} kB`,
      target: 'none',
      isMet: true,
    },
    ratio('First paint of the board, against no prerendering', paints, 0.5),
    ...(other ? await compareLoading(site, other) : []),
    {
      name: 'Layout shift on load and in play',
      measured: shift.toFixed(4),
      target: 'below 0.02',
      isMet: shift < 0.02,
    },
  ];
}
