import { firstLoadBytes } from '../tools/first-load';
import { interleave, ms, type Figure } from './figures';
import { SITE_FOLDER, type Stage, type Visit } from './stage';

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

/** When the number on the largest disk was first painted. */
function boardPaint(stage: Stage, file: string): Promise<number> {
  return stage.visit(async (visit) => {
    await slowDown(visit);
    await visit.page.addInitScript(() => {
      const mark = (): void =>
        document.querySelector('[data-disk="4"] span')?.setAttribute('elementtiming', 'disk');
      new MutationObserver(mark).observe(document, { childList: true, subtree: true });
    });
    await visit.page.goto(stage.url + file);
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

/** Every shift counts, also those just after an input, which CLS would excuse. */
function layoutShift(stage: Stage, width: number, height: number): Promise<number> {
  return stage.visit(async (visit) => {
    const { page } = visit;
    await page.setViewportSize({ width, height });
    await slowDown(visit);
    await stage.start(page);
    await page.keyboard.type('abacbcabca', { delay: 150 });
    for (const id of ['hint', 'undo', 'start', 'start', 'auto-solve']) {
      await page.getByTestId(id).click();
    }
    await page.getByRole('dialog').waitFor();
    return page.evaluate(() => {
      const observer = new PerformanceObserver(() => undefined);
      observer.observe({ type: 'layout-shift', buffered: true });
      return observer.takeRecords().reduce((sum, shift) => sum + Number(shift.toJSON().value), 0);
    });
  });
}

export async function measureLoading(stage: Stage): Promise<Figure[]> {
  const kilobytes = firstLoadBytes(SITE_FOLDER) / 1000;
  const [prerendered, plain] = await interleave(
    5,
    () => boardPaint(stage, ''),
    () => boardPaint(stage, 'index.csr.html'),
  );
  const shift = Math.max(await layoutShift(stage, 1280, 720), await layoutShift(stage, 360, 640));
  return [
    {
      name: 'JS and CSS needed to play, gzipped',
      measured: `${kilobytes.toFixed(1)} kB`,
      target: 'at most 150 kB',
      isMet: kilobytes <= 150,
    },
    {
      name: 'First paint of the board, against no prerendering',
      measured: `${(prerendered / plain).toFixed(2)}× (${ms(prerendered)}, ${ms(plain)})`,
      target: 'at most 0.5×',
      isMet: prerendered / plain <= 0.5,
    },
    {
      name: 'Layout shift on load and in play',
      measured: shift.toFixed(4),
      target: 'below 0.02',
      isMet: shift < 0.02,
    },
  ];
}
