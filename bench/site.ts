import type { Browser, CDPSession, Page } from '@playwright/test';

export const SITE_FOLDER = 'dist/app/browser';

export interface Visit {
  readonly page: Page;
  readonly cdp: CDPSession;
}

/** Opens pages of one served site in the browser, for the benchmarks to measure. */
export class Site {
  constructor(
    private readonly browser: Browser,
    readonly url: string,
  ) {}

  /**
   * Calls `use` with a blank page in a new browser context. `localStorage` holds the `saved` items,
   * and the introduction is marked as seen.
   */
  async visit<T>(
    use: (visit: Visit) => Promise<T>,
    saved: Record<string, object> = {},
  ): Promise<T> {
    const items = { ...saved, settings: { version: 1, introSeen: true, ...saved['settings'] } };
    const localStorage = Object.entries(items).map(([name, value]) => ({
      name: `hanoi:${name}`,
      value: JSON.stringify(value),
    }));
    const context = await this.browser.newContext({
      viewport: { width: 1280, height: 720 },
      serviceWorkers: 'block',
      storageState: { cookies: [], origins: [{ origin: new URL(this.url).origin, localStorage }] },
    });
    // tsx wraps named functions in `__name`, so functions that are sent to the page need it there.
    await context.addInitScript('window.__name = (target) => target');
    const page = await context.newPage();
    return use({ page, cdp: await context.newCDPSession(page) }).finally(() => context.close());
  }

  /** Opens the game and presses Start or Continue. */
  async start(page: Page): Promise<void> {
    await page.goto(this.url, { waitUntil: 'networkidle' });
    await page.getByTestId('start').click();
    await page.getByRole('button', { name: 'Pause' }).waitFor();
  }
}

export async function metric(cdp: CDPSession, name: string): Promise<number> {
  await cdp.send('Performance.enable');
  const { metrics } = await cdp.send('Performance.getMetrics');
  return metrics.find((entry) => entry.name === name)?.value ?? NaN;
}
