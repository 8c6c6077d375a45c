import { expect, test, WITHOUT_MOTION } from './fixtures';
import { GamePage } from './game-page';

test.use({ ...WITHOUT_MOTION, viewport: { width: 360, height: 640 }, hasTouch: true });

test('Teach me leads to the course, which takes drags, keys and taps', async ({ page }) => {
  const game = new GamePage(page);
  await game.open();
  await game.dialog().getByText('Teach me').click();
  await expect(game.id('lesson')).toContainText('Lesson 1 of 9');
  await expect(game.dialog()).toBeHidden();
  const board = await game.id('board').boundingBox();
  await game.swipe('A', 'C');
  await expect(game.button('Next lesson')).toBeFocused();
  await page.keyboard.press('Enter');

  await expect(game.id('lesson')).toContainText('So where must disk 1 go?');
  await game.type('C');
  await expect(game.id('lesson')).toContainText('Disk 2 needs C');
  await game.expectAccessible();
  await game.type('B AB AC');
  await game.peg('B').tap();
  await game.peg('C').tap();
  await expect(game.button('Next lesson')).toBeVisible();
  expect(await game.id('board').boundingBox()).toEqual(board);

  await game.open('learn/solve');
  await expect(game.id('lesson')).toContainText('Lesson 3 of 9');
  await game.choose('Lesson 3 of 9', 'From the middle');
  await expect.poll(() => game.position()).toBe('CBBA');
  await game.visit('Count');
  await page.getByRole('textbox').fill('4');
  await game.press('Check');
  await game.expectAccessible();
});
