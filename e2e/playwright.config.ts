import { defineConfig } from '@playwright/test';

export default defineConfig({
  outputDir: '../test-results',
  fullyParallel: true,
  workers: 2,
  forbidOnly: !!process.env['CI'],
  reporter: 'list',
  timeout: 60_000,
  expect: { timeout: 10_000 },
  use: {
    viewport: { width: 1280, height: 720 },
    serviceWorkers: 'block',
    launchOptions: { executablePath: process.env['CHROME_BIN'] },
  },
});
