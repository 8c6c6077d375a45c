import type { Page } from '@playwright/test';
import { expect, test, WITHOUT_MOTION } from './fixtures';
import { GamePage } from './game-page';

test.use(WITHOUT_MOTION);

const RIGHT = `def solve(n, src, dst, via):
    if n == 0:
        return
    solve(n - 1, src, via, dst)
    move(n, src, dst)
    solve(n - 1, via, dst, src)`;

async function write(page: Page, code: string) {
  await page.getByTestId('editor').getByRole('textbox').press('ControlOrMeta+a');
  await page.keyboard.insertText(code);
}

async function run(page: Page, code: string, result: string | RegExp) {
  await write(page, code);
  await new GamePage(page).press('Run');
  await expect(page.getByTestId('run-result')).toContainText(result, { timeout: 30_000 });
}

test('Python explains the classic slips, and is downloaded once', async ({
  unopened: game,
  page,
  context,
}) => {
  test.slow();
  await game.open('learn/write');
  await context.route('**/*.wasm?*', (route) => route.fulfill({ body: '<p>Blocked' }));
  await run(page, RIGHT, 'could not be loaded');
  await context.unrouteAll();
  await run(page, RIGHT, 'Solved in 7 moves');
  await expect(page.getByRole('img', { name: 'passed' })).toHaveCount(9);

  await run(page, RIGHT.replace('1, src, via, dst', '1, src, dst, via'), /line 5.*Disk 2 cannot/);
  await expect(page.locator('.faulty')).toHaveText('move(n, src, dst)');
  await game.expectAccessible();
  expect(await page.locator('html').evaluate((box) => box.scrollHeight)).toBe(720);
  await run(page, RIGHT.replace('n == 0', 'False'), /base case.*solve\(2, A, B, C\)/);
  await run(page, RIGHT.replace('n - 1, src', 'n, src'), /base case.*solve\(3, A, B, C\)/);
  const moveFirst = RIGHT.replace(/(.*via, dst\))\n(.*move.*)/, '$2\n$1');
  await run(page, moveFirst, /Move 1, on line 4.*Disk 3 is not on top/);
  await run(page, RIGHT.replace('0:', '0'), "Line 2: SyntaxError: expected ':'");
  await run(page, `${RIGHT}\nfor m in solve(20 + int(input()), 'A', 'B', 'C'): pass`, 'Solved');
  await run(page, 'import js\njs.indexedDB', 'Line 2: AttributeError');
  await run(page, RIGHT.replace('move(n, src, dst)', 'print(src, "->", dst, "<b>")'), 'Solved');
  await expect(page.getByRole('region', { name: 'Output' })).toContainText('A -> C <b>');

  await run(page, RIGHT.replace('move(n, src, dst)', 'move(src, dst) if n < 4 else 0'), 'Solved');
  await page.getByRole('button', { name: '4 disks, A→C' }).click();
  await expect(game.id('run-result')).toContainText('solve(4, A, C, B) did not do its job');

  await context.route('**/pyodide/*', (route) => route.abort());
  await run(page, 'def solve(*_):\n    9 ** 9 ** 9', 'Running');
  await game.press('Stop');
  await expect(game.id('run-result')).toHaveText('Stopped.');
  await run(page, RIGHT, 'Solved in 7 moves');
});

test('the editor saves each language, starts over and lets the keyboard go', async ({
  unopened: game,
  page,
}) => {
  const editor = game.id('editor').getByRole('textbox');
  await game.open('learn/write');
  await write(page, 'mine');
  await page.getByRole('radio', { name: 'JavaScript' }).click();
  await expect(editor).toContainText('function solve(n, src, dst, via)');
  await run(page, 'function solve() { /(a+)+b/.test("a".repeat(60)) }', 'Stopped after 5 seconds');
  await page.getByRole('radio', { name: 'Python' }).click();
  await game.press('Start over');
  await game.reload();
  await expect(editor).toContainText('def solve(n, src, dst, via)');
  await game.press('Bring it back');
  await editor.press('Tab');
  await expect.poll(() => editor.textContent()).toBe('    mine');
  await page.keyboard.press('Escape');
  await page.keyboard.press('Tab');
  await expect(editor).not.toBeFocused();
});
