import { truncateSync, writeFileSync } from 'node:fs';
import { towerMoves } from '../src/test-support/graph';
import { expect, test } from './fixtures';

const sentences = (moves: string[]) =>
  moves.map(([from, to]) => `Move a disk from ${from} to ${to}`);

test.beforeEach(({ game }) => game.open('check'));

test('a pasted list with a fault is played up to it, and its text stays text', async ({
  game,
  page,
}) => {
  const lines = ['<img alt=homework>', ...sentences(['AC', 'AB', 'AB', 'CB'])];
  await page.getByRole('textbox', { name: 'Moves' }).fill(lines.join('\n'));
  await page.getByRole('textbox', { name: 'Disks' }).fill('3');
  await game.press('Check');
  await expect(game.id('verdict')).toContainText(
    /Illegal.*move 3.*line 4.*disk 3 cannot go on disk 2/is,
  );
  await expect(game.id('reading')).toContainText('3, as you set');
  await expect(page.getByRole('list', { name: 'Lines passed over' })).toContainText(lines[0]);
  await expect(page.locator('img')).toHaveCount(0);
  await expect(game.id('review-note')).toContainText('cannot go on disk 2');
  await expect(game.id('scrubber-value')).toHaveText('2 of 2');
});

test('a UTF-16 file is read, and the user can set the goal', async ({ game, page }) => {
  const buffer = Buffer.from(`\ufeff${sentences(towerMoves(3)).join('\r\n')}`, 'utf16le');
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'out.txt', mimeType: 'text/plain', buffer });
  await expect(game.id('verdict')).toContainText('Optimal');
  await page.getByRole('textbox', { name: 'Goal' }).fill('bbx');
  await game.press('Check');
  await expect(page.getByRole('alert')).toContainText('character 3 is "x"');
  await page.getByRole('textbox', { name: 'Goal' }).fill('bbb');
  await game.press('Check');
  await expect(game.id('verdict')).toContainText('Unfinished');
});

test('other text gets a cause and an example, and too large a file is refused', async ({
  game,
  page,
}, info) => {
  await page.getByRole('textbox', { name: 'Moves' }).fill('Dear teacher, my dog ate it.');
  await game.press('Check');
  await expect(game.id('verdict')).toContainText('Unreadable');
  await expect(page.getByText('An example that works')).toBeVisible();

  const file = info.outputPath('huge.txt');
  writeFileSync(file, '');
  truncateSync(file, 64 * 2 ** 20 + 1);
  await page.locator('input[type=file]').setInputFiles(file);
  await expect(page.getByRole('alert')).toContainText('64 MB');
});

test('a check can be cancelled', async ({ game, page }) => {
  await page.route('**/worker-*.js', () => undefined);
  await page.getByRole('textbox', { name: 'Moves' }).fill('AC');
  await game.press('Check', 'Cancel');
  await expect(page.getByRole('progressbar')).toHaveCount(0);
  await expect(game.button('Check')).toBeFocused();
});
