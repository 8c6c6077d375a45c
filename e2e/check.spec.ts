import type { Page } from '@playwright/test';
import { truncateSync, writeFileSync } from 'node:fs';
import { towerMoves } from '../src/test-support/graph';
import { expect, test } from './fixtures';

const sentences = (moves: string[]) =>
  moves.map(([from, to]) => `Move a disk from ${from} to ${to}`);
const field = (page: Page, name: string) => page.getByRole('textbox', { name, exact: true });
const openFile = (page: Page, buffer: Buffer) =>
  page
    .locator('input[type=file]')
    .setInputFiles({ name: 'out.txt', mimeType: 'text/plain', buffer });

test.beforeEach(({ unopened: game }) => game.open('check'));

test('a fault is marked in the text and drawn in the replay, and the text stays text', async ({
  unopened: game,
  page,
}) => {
  const moves = [...towerMoves(6).slice(0, 31), 'AC', 'BA', 'BA'];
  const lines = [`<img alt=homework> ${'and a line that wraps '.repeat(20)}`, ...sentences(moves)];
  await field(page, 'Moves').fill(lines.join('\n'));
  await field(page, 'Disks').fill('6');
  await game.press('Check');
  await expect(game.id('verdict')).toContainText(
    /Illegal.*move 34.*line 35.*disk 2 cannot go on disk 1/is,
  );
  await expect(page.locator('.faulty')).toHaveAttribute('data-line', '35');
  await expect(page.locator('.faulty')).toBeInViewport();
  await expect(game.id('reading')).toContainText('6, as you set');
  await expect(page.getByRole('list', { name: 'Lines passed over' })).toContainText(
    '<img alt=homework>',
  );
  await expect(page.locator('img')).toHaveCount(0);
  await expect(game.id('scrubber-value')).toHaveText('33 of 33');
  await expect(game.id('fault')).toHaveAttribute('data-move', 'BA');
  await expect(game.id('review-summary')).toHaveText('33 legal moves, then an illegal one.');
  await game.press('Back');
  await expect(game.id('fault')).toBeHidden();
  await game.press('Next mistake');
  await expect(game.id('review-note')).toContainText('cannot go on disk 1');
});

test('what was assumed is shown, and a doubt is taken and taken back', async ({
  unopened: game,
  page,
}) => {
  await field(page, 'Moves').fill('AB AC BC AB CA CB AB');
  await game.press('Check');
  await expect(game.id('doubt')).toContainText('middle peg');
  for (const [name, value] of Object.entries({ Disks: '3', From: 'A', To: 'B' })) {
    await expect(field(page, name)).toHaveValue(value);
    await expect(field(page, name)).toHaveAccessibleDescription('assumed');
  }
  await game.press('Take C as the goal');
  await expect(game.id('verdict')).toContainText('Unfinished');
  await expect(field(page, 'To')).toHaveAccessibleDescription('as set');
  await game.press('Back to the last reading');
  await expect(game.id('verdict')).toContainText('Optimal');

  await field(page, 'To').click();
  await page.keyboard.type('c\n');
  await expect(game.id('verdict')).toContainText(
    'Unfinished, if the tower has 3 disks: from A to C',
  );
  await game.reload();
  await expect(game.id('verdict')).toContainText('Unfinished');
  await field(page, 'Disks').fill('many');
  await game.press('Check');
  await expect(field(page, 'Disks')).toHaveAccessibleDescription('Use a whole number');
});

test('a setting that is left over does not override an export in silence', async ({
  unopened: game,
  page,
}) => {
  await field(page, 'Disks').fill('3');
  const moves = [
    { from: 'A', to: 'C' },
    { from: 'B', to: 'C' },
  ];
  await openFile(page, Buffer.from(JSON.stringify({ start: 'AB', goal: 'CC', moves })));
  await game.press('Take the text’s own puzzle');
  await expect(game.id('verdict')).toContainText('Optimal');
  await expect(field(page, 'From')).toHaveValue('AB');
  await expect(field(page, 'From')).toHaveAccessibleDescription('from the text');
});

test('a long UTF-16 file opens at its faulty line', async ({ unopened: game, page }) => {
  const lines = sentences(towerMoves(17).slice(0, 12_000).concat('AA'));
  await openFile(page, Buffer.from(`\ufeffDisks: 17\r\n${lines.join('\r\n')}`, 'utf16le'));
  await expect(page.locator('.faulty')).toHaveAttribute('data-line', '12002');
  await expect(page.locator('.faulty')).toBeInViewport();
  await expect(game.id('fault')).toBeVisible();
  await game.press('First page');
  await expect(page.getByText('Disks: 17').first()).toBeInViewport();
  await game.press('Show line 12002');
  await expect(page.locator('.faulty')).toBeInViewport();
  await game.press('Clear the text');
  await expect(field(page, 'Moves')).toHaveValue('');
});

test('a fourth peg points to Pegs, and the list is replayed under the chosen rules', async ({
  unopened: game,
  page,
}) => {
  await field(page, 'Moves').fill('AB AC AD CD BD');
  await game.press('Check', 'Take 4 pegs');
  await expect(game.id('verdict')).toContainText('3 disks: from A to D on 4 pegs in 5 moves');
  await expect(game.id('review-board').locator('[data-peg]')).toHaveCount(4);

  await page.getByRole('combobox', { name: 'Rule' }).selectOption('adjacent');
  await expect(game.id('verdict')).toContainText('the adjacent rule lets a disk on A go only to B');
  await expect(game.id('fault')).toHaveAttribute('data-move', 'AC');

  await field(page, 'Moves').fill('AB BC');
  await expect(page.getByRole('combobox', { name: 'Pegs' }).locator(':checked')).toHaveText(/3/);
  await expect(page.getByRole('combobox', { name: 'Rule' })).toHaveValue('adjacent');
});

test('an export shows its rules and its help, and its Undo is replayed', async ({
  unopened: game,
  page,
}) => {
  const moves = ['A,B,keys', 'B,A,undo', 'A,B,keys', 'B,C,step'];
  const rows = moves.map((move) => `${move},A,C,3,cyclic,true`);
  await openFile(
    page,
    Buffer.from(['from,to,input,start,goal,pegs,rule,assisted', ...rows].join('\n')),
  );
  await expect(game.id('verdict')).toContainText(/Solved.*cyclic rule.*This game had help/s);
  await expect(page.getByRole('combobox', { name: 'Rule' })).toHaveValue('cyclic');
  await expect(game.id('review-summary')).toContainText('4 moves');
});

test('other text gets a cause and an example, and a bad file is refused and loses nothing', async ({
  unopened: game,
  page,
}, info) => {
  await field(page, 'Moves').fill('Dear teacher, my dog ate it.');
  await game.press('Check');
  await expect(game.id('verdict')).toContainText('Unreadable');
  await expect(page.getByText('An example that works')).toBeVisible();

  await openFile(page, Buffer.from('Déplacer A vers C', 'latin1'));
  await expect(page.getByRole('alert')).toContainText(/out.txt.*Save it as UTF-8/);
  const file = info.outputPath('huge.txt');
  writeFileSync(file, '');
  truncateSync(file, 256 * 2 ** 20 + 1);
  await page.locator('input[type=file]').setInputFiles(file);
  await expect(page.getByRole('alert')).toContainText(/too large.*256 MB/);
  await expect(field(page, 'Moves')).toHaveValue(/my dog/);
});

test('a check can be cancelled', async ({ unopened: game, page }) => {
  await page.route('**/worker-*.js', () => undefined);
  await field(page, 'Moves').fill('AC');
  await game.press('Check', 'Cancel');
  await expect(page.getByRole('progressbar')).toHaveCount(0);
  await expect(game.button('Check')).toBeFocused();
});
