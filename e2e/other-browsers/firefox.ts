import puppeteer, { type KeyInput } from 'puppeteer-core';
import { ensureProgram } from '../../tools/browsers';
import type { Driver } from './driver';

export async function launchFirefox(): Promise<Driver> {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: ensureProgram(['firefox-esr', 'firefox'], ['firefox-esr']),
    defaultViewport: { width: 1280, height: 720 },
    timeout: 120_000,
  });
  const page = await browser.newPage();
  return {
    version: await browser.version(),
    open: async (url) => void (await page.goto(url)),
    evaluate: <T>(expression: string) => page.evaluate(expression) as Promise<T>,
    async type(keys) {
      for (const key of keys) await page.keyboard.press(key as KeyInput);
    },
    async stroke([first, ...rest]) {
      await page.mouse.move(first.x, first.y);
      await page.mouse.down();
      for (const { x, y } of rest) await page.mouse.move(x, y);
      await page.mouse.up();
    },
    close: () => browser.close(),
  };
}
