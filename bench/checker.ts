import { solve, tower } from 'ngx-hanoi/core';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { interleave, type Figure } from './figures';
import type { Stage } from './stage';

function check(stage: Stage, file: string): Promise<number> {
  return stage.visit(async ({ page }) => {
    await page.goto(`${stage.url}check`, { waitUntil: 'networkidle' });
    const began = performance.now();
    await page.locator('input[type=file]').setInputFiles(file);
    await page.waitForFunction(() => document.querySelector('.optimal'), null, { polling: 50 });
    return (performance.now() - began) / 1000;
  });
}

export async function measureChecker(stage: Stage): Promise<Figure[]> {
  const sentences = Array.from(
    solve(tower(20, 'A'), tower(20, 'C')),
    ({ disk, from, to }) => `Move disk ${disk} from ${from} to ${to}.`,
  );
  const folder = mkdtempSync(join(tmpdir(), 'ngx-hanoi-'));
  const [lines, line] = [join(folder, 'lines.txt'), join(folder, 'line.txt')];
  writeFileSync(lines, sentences.join('\n'));
  writeFileSync(line, sentences.join(' '));
  const times = await interleave(
    3,
    () => check(stage, lines),
    () => check(stage, line),
  );
  rmSync(folder, { recursive: true });
  return ['one a line', 'all on one line'].map((shape, index) => ({
    name: `Checking 1,048,575 sentences, ${shape}`,
    measured: `${times[index].toFixed(1)} s`,
    target: 'at most 5 s',
    isMet: times[index] <= 5,
  }));
}
