import { chromium, expect, type Page } from '@playwright/test';
import { serveSite } from '../../tools/serve-site';

/** Serves a folder, and gives `use` a page and the address. Any error on the page fails. */
export async function visit(folder: string, use: (page: Page, url: string) => Promise<void>) {
  const site = await serveSite(folder);
  const browser = await chromium.launch({ executablePath: process.env['CHROME_BIN'] });
  try {
    const page = await browser.newPage();
    const errors: unknown[] = [];
    page.on('pageerror', (error) => errors.push(error));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    await use(page, site.url);
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
    site.close();
  }
}
