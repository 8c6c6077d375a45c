import { expect, test } from './fixtures';

test('one scrubber drives the code, stack, tree, counter and map', async ({ game, page }) => {
  await game.open('learn');
  const line = page.getByRole('list', { name: 'Code' }).locator('[aria-current]');
  const stack = page.getByRole('list', { name: 'Call stack' }).locator('code');
  await game.press('Step', 'Step', 'Step', 'Back');
  await expect(line).toHaveText('move disk n');
  await expect(stack).toHaveText(['solve(4, A, C)', 'solve(3, A, B)', 'solve(2, A, C)']);
  await expect(game.id('counter')).toContainText('Move 2 is 0010. Bit 2 turned to 1');

  await game.press('3: B→C');
  await expect(game.id('scrubber-value')).toHaveText('12 of 15');
  await expect(game.id('learn-board').locator('[data-peg=C] [data-disk]')).toHaveText(['4', '3']);

  await game.id('map').focus();
  for (const key of ['ArrowUp', 'Enter']) await page.keyboard.press(key);
  await expect(game.id('scrubber-value')).toHaveText('11 of 15');
  await expect(line).toContainText('if n = 1');

  for (let disks = 4; disks < 16; disks++) await game.press('Add a disk');
  await page.getByRole('slider', { name: 'Move' }).fill('32768');
  await expect(game.id('learn-move')).toHaveText('Disk 16 moves from A to C.');
});

test('the comparison measures, cancels, and labels an estimate', async ({ game, page }) => {
  await game.open('learn');
  const slider = page.getByRole('slider', { name: 'Disks to compare' });
  const recursive = page.getByRole('table', { name: 'Recursive' });
  await game.press('Run both');
  await expect(recursive).toContainText(/1,048,575.*1,048,575.*20.*\(measured\)/s);
  await expect(page.getByRole('status')).toContainText('Both gave the same moves');

  await slider.fill('30');
  await game.press('Run both');
  await expect(page.getByRole('progressbar')).not.toHaveAttribute('aria-valuenow', '0');
  await game.press('Cancel');
  await expect.poll(() => page.workers().length).toBe(0);
  await expect(recursive).toContainText('not measured');

  await slider.press('End');
  await game.press('Run both');
  await expect(recursive).toContainText(/18,446,744,073,709,551,615.*years \(estimate\)/s, {
    timeout: 40_000,
  });
  await expect(page.getByText('585 billion years')).toBeVisible();
});

test('leaving the game pauses it, and Back returns to it', async ({ game, page }) => {
  await game.start();
  await game.type('AB');
  await page.getByRole('link', { name: 'Learn' }).click();
  await expect(page).toHaveURL(/\/learn$/);
  await expect(game.id('learn-board')).toBeVisible();
  await page.goBack();
  await game.press('Continue');
  await game.expectGame('AAAB', 1);
});
