import { expect, test } from './fixtures';

const FOUR_DISKS = 'dfldjkdflsjldfl';

test('Speed takes rolled keys, taps and drags, and R starts again', async ({
  unopened: game,
  page,
}) => {
  await game.open('speed');
  const keys = [...FOUR_DISKS];
  for (const [index, key] of keys.entries()) {
    await page.keyboard.down(key);
    if (index > 0) await page.keyboard.up(keys[index - 1]);
  }
  await expect(game.id('stars')).toHaveAccessibleName(/^3/);
  await expect(game.id('best-record')).toHaveText(await game.id('play-time').innerText());

  await page.keyboard.press('r');
  await expect(game.id('move-count')).toHaveText('0');
  await game.drag('A', 'B');
  await game.peg('A').click();
  await game.peg('C').click();
  await expect(game.id('move-count')).toHaveText('2');
  await expect(game.id('play-time')).not.toHaveText('0.00');
  await expect(game.dialog()).toHaveCount(0);
  await game.expectAccessible();
});
