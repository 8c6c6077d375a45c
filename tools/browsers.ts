import { chromium } from '@playwright/test';
import { existsSync } from 'node:fs';
import which from 'which';
import { run } from './run';

const CHROME_NAMES = [
  'google-chrome',
  'google-chrome-stable',
  'chromium',
  'chromium-browser',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

function findProgram(names: readonly string[]): string | undefined {
  return names.map((name) => which.sync(name, { nothrow: true })).find((path) => path !== null);
}

function canUseApt(): boolean {
  return process.getuid?.() === 0 && findProgram(['apt-get']) !== undefined;
}

/**
 * Returns the path of the first program in `names` that is installed. If none is, and apt-get can
 * be used, it installs Debian's `packages` first.
 */
export function ensureProgram(names: readonly string[], packages: readonly string[]): string {
  if (!findProgram(names) && canUseApt()) {
    console.log(`Found no ${names[0]}. Installing Debian's ${packages.join(', ')} with apt-get.`);
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
    run('apt-get', ['update', '-qq'], { env });
    run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...packages], { env });
  }
  const path = findProgram(names);
  if (!path) throw new Error(`Found no ${names[0]}. Install it and put it on the PATH.`);
  return path;
}

/** The path of a Chrome or Chromium: `CHROME_BIN`, an installed one, or one installed now. */
export function ensureChrome(): string {
  const chosen = process.env['CHROME_BIN'];
  if (chosen) {
    const path = findProgram([chosen]);
    if (!path) throw new Error(`CHROME_BIN is "${chosen}", which is not a program.`);
    return path;
  }
  const installed = findProgram([...CHROME_NAMES, chromium.executablePath()]);
  if (installed) return installed;
  if (canUseApt() && existsSync('/etc/debian_version')) {
    return ensureProgram(['chromium'], ['chromium', 'fonts-dejavu-core']);
  }
  console.log("Found no Chrome or Chromium. Downloading Playwright's Chromium.");
  run('npx', ['playwright', 'install', '--no-shell', 'chromium']);
  return chromium.executablePath();
}
