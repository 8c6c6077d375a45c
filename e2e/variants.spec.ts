import { expect, test } from './fixtures';

test('five pegs are won at 320 px by swipe, tap and keys, and earn stars on their ladder', async ({
  unopened: game,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await game.open('puzzles');
  const ladder = page.getByRole('group', { name: 'Five pegs' });
  await game.pick('Five pegs');
  await game.start();
  await expect(game.id('minimum-moves')).toHaveText('5');
  for (const part of [game.peg('A'), game.peg('E'), game.id('status'), game.id('hint')]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
  await game.swipe('A', 'D');
  await game.expectGame('AAD', 1);
  for (const peg of 'ABAE') await game.peg(peg).click();
  await game.type('BE DE');
  await expect(game.id('stars')).toHaveAccessibleName(/^3 /);
  await game.press('Next level');
  await game.expectGame('AAAA', 0);
  await expect(page).toHaveURL(/pegs=5&rule=any&disks=4/);
  await page.getByRole('link', { name: 'All puzzles' }).click();
  await expect(ladder.getByRole('button').first()).toHaveAccessibleName('3 disks, 3 stars');
  await game.expectAccessible();
});

test('a cyclic game names its rule, and its Undo survives a reload and a shared link', async ({
  unopened: game,
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read']);
  await game.open('puzzles?disks=2&rule=cyclic');
  await game.start();
  await expect(page.getByTestId(/^move-[A-E]{2}$/)).toHaveText(['A→B', 'B→C', 'C→A']);
  await game.type('AB BA');
  await expect(game.id('status')).toHaveText('The cyclic rule lets a disk on B go only to C.');
  await game.press('Undo');
  await game.reload();
  await game.expectGame('AA', 2);
  await game.press('Continue');
  await game.click(['AB', 'BC', 'AB', 'CA', 'BC', 'AB', 'BC']);
  await game.press('Share');
  const copied = () => page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(copied).toContain('rule=cyclic');
  await game.open(await copied());
  await expect(game.id('review-summary')).toContainText('9 moves. 1 mistake cost 2 moves');
  await game.expectAccessible();
});
