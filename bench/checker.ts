import { solve, tower } from 'ngx-hanoi/core';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { interleave, ratio, seconds, type Figure } from './figures';
import type { Site } from './site';

function check(site: Site, file: string): Promise<number> {
  return site.visit(async ({ page }) => {
    await page.goto(`${site.url}check`, { waitUntil: 'networkidle' });
    const began = performance.now();
    await page.locator('input[type=file]').setInputFiles(file);
    await page.waitForFunction(() => document.querySelector('.optimal'), null, { polling: 50 });
    return performance.now() - began;
  });
}

export async function measureChecker(site: Site, other?: Site): Promise<Figure[]> {
  const sentences = Array.from(
    solve(tower(20, 'A'), tower(20, 'C')),
    ({ disk, from, to }) => `Move disk ${disk} from ${from} to ${to}.`,
  );
  const folder = mkdtempSync(join(tmpdir(), 'ngx-hanoi-'));
  const [lines, line] = [join(folder, 'lines.txt'), join(folder, 'line.txt')];
  writeFileSync(lines, sentences.join('\n'));
  writeFileSync(line, sentences.join(' '));
  const figures: Figure[] = [];
  for (const [shape, file] of Object.entries({ 'one a line': lines, 'all on one line': line })) {
    const sites = other ? [site, other] : [site];
    const times = await interleave(3, ...sites.map((each) => () => check(each, file)));
    const name = `Checking 1,048,575 sentences, ${shape}`;
    figures.push(seconds(name, times[0], 5));
    if (other) figures.push(ratio(`${name}, against the other site`, times, 0.5));
  }
  rmSync(folder, { recursive: true });
  return figures;
}
