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

test('a challenge opens from its link, and Back returns to it', async ({
  unopened: game,
  page,
}) => {
  await game.open(
    'speed/?challenge=vfm13e&disks=4&moves=013045013243013&times=0-5-6-4-5-3-5-5-4-1q-4-3-5-3-5',
  );
  const heading = page.getByRole('heading', { name: 'Beat 1.19' });
  await expect(heading).toBeVisible();
  await page.keyboard.type(FOUR_DISKS.slice(0, 3));
  await expect(game.id('gap')).toHaveText(/^[+−]\d/);

  await page.getByRole('link', { name: 'Leave the challenge' }).click();
  await expect(game.id('move-count')).toHaveText('0');
  await page.goBack();
  await expect(heading).toBeVisible();
  await expect(game.id('move-count')).toHaveText('3');
  await expect(game.id('rival-time')).toHaveText('1.19');
  await game.expectAccessible();
});
