import { expect, test, WITHOUT_MOTION } from './fixtures';

test.use(WITHOUT_MOTION);

test('one scrubber drives the code, stack, tree, counter and map', async ({
  unopened: game,
  page,
}) => {
  await game.open('learn');
  const line = page.getByRole('list', { name: 'Code' }).locator('[aria-current]');
  const stack = page.getByRole('list', { name: 'Call stack' }).locator('code');
  await game.press('Step');
  await expect(stack).toHaveText(['solve(4, A, C, B)', 'solve(3, A, B, C)']);
  await game.press('Step', 'Step', 'Step', 'Step', 'Step', 'Back');
  await expect(line).toHaveText('move(n, src, dst)');
  await page.getByRole('radio', { name: 'JavaScript' }).click();
  await expect(line).toHaveText('move(n, from, to);');
  await page.getByRole('tab', { name: 'Binary counter' }).click();
  await expect(game.id('counter')).toContainText('Move 2 is 0010. Bit 2 turned to 1');

  await game.press('3: B→C');
  await expect(game.id('learn-move')).toContainText('A call for 3 disks, from B to C.');
  await expect(game.id('learn-board').locator('[data-on=B][data-disk]')).toHaveCount(3);

  await page.getByRole('tab', { name: 'Map' }).click();
  await game.id('map').focus();
  for (const key of ['ArrowDown', 'Enter']) await page.keyboard.press(key);
  await expect(game.id('learn-move')).toContainText('move 9 of 15');
});

test('a classroom sees everything at once, and a clicker steps it', async ({
  unopened: game,
  page,
}) => {
  const stack = page.getByRole('list', { name: 'Call stack' }).getByRole('button');
  for (const disks of [16, 5]) {
    await game.open(`learn?disks=${disks}&step=${disks - 2}&code=java`);
    const visits = await page.evaluate(() => history.length);
    await page.getByRole('slider').focus();
    for (const key of ['PageDown', 'PageDown', 'PageUp']) await page.keyboard.press(key);
    await expect(page).toHaveURL(new RegExp(`disks=${disks}&step=${disks - 1}&`));
    expect(await page.evaluate(() => history.length)).toBe(visits);
    await expect(stack).toHaveCount(disks);
    for (const frame of await stack.all()) await expect(frame).toBeInViewport({ ratio: 1 });
    expect(await page.locator('html').evaluate((box) => box.scrollHeight)).toBe(720);
  }
});

test('the code is beside the board on a tablet, and on a phone on its side', async ({
  unopened: game,
  page,
}) => {
  await game.open('learn');
  for (const [width, height] of [
    [768, 1024],
    [640, 360],
  ]) {
    await page.setViewportSize({ width, height });
    await expect(game.button('Step')).toBeInViewport({ ratio: 1 });
    await expect(page.getByRole('list', { name: 'Code' })).toBeInViewport({ ratio: 1 });
  }
});

test('on a phone a step leaves the page where it was scrolled', async ({
  unopened: game,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await game.open('learn?disks=5');
  await game.press('4: B→C');
  const scrolled = await page.evaluate(() => scrollY);
  await page.keyboard.press('PageDown');
  await expect(page).toHaveURL(/step=40/);
  expect(await page.evaluate(() => scrollY)).toBe(scrolled);
  await expect(game.id('learn-board')).toBeInViewport({ ratio: 0.9 });
  // From the top, where the sticky board covers nothing.
  await page.evaluate(() => scrollTo(0, 0));
  await game.expectAccessible();
});

test('the comparison measures, cancels, and labels an estimate', async ({
  unopened: game,
  page,
}) => {
  await game.open('learn');
  await page.getByRole('tab', { name: 'Compare' }).click();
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
  await expect(page).toHaveURL(/\/learn\/solve\/$/);
  await expect(game.id('lesson')).toBeVisible();
  await page.goBack();
  await game.press('Continue');
  await game.expectGame('AAAB', 1);
});

test('the address keeps the tab, and the counter rests where no disk moves', async ({
  unopened: game,
  page,
}) => {
  await game.open('learn/?disks=3&step=3');
  await page.getByRole('tab', { name: 'Binary counter' }).click();
  await expect(page).toHaveURL(/tab=counter/);
  await game.reload();
  await expect(game.id('counter')).toContainText('disk 1 moves');
  await game.press('Step', 'Step');
  await expect(game.id('counter')).toHaveText(
    'No disk moves on this step, so the count stays at 010.',
  );
  await page.getByRole('tab', { name: 'Code' }).click();
  await expect(page).not.toHaveURL(/tab=/);
});

test('a phone has targets of 44 px', async ({ unopened: game, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await game.open('learn/?disks=8&step=7');
  await expect(page.getByRole('list', { name: 'Call stack' }).getByRole('button')).toHaveCount(8);
  const small = await page.locator('main :is(a, button):visible').evaluateAll((targets) =>
    targets
      .filter((target) => {
        const { width, height } = target.getBoundingClientRect();
        return Math.round(Math.min(width, height)) < 44;
      })
      .map(({ textContent }) => textContent),
  );
  expect(small).toEqual([]);
});
