import { serveSite, type Site } from '../tools/serve-site';
import { expect, test as base } from './fixtures';
import { centreOf, GamePage } from './game-page';

const test = base.extend<{ openHost: (place: string) => Promise<GamePage> }, { hosts: Site }>({
  hosts: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from here.
    async ({}, use) => {
      const site = await serveSite('out-tsc/hosts/browser');
      await use(site);
      site.close();
    },
    { scope: 'worker' },
  ],
  openHost: ({ page, hosts }, use) =>
    use(async (place) => {
      await page.goto(`${hosts.url}?${place}`);
      return new GamePage(page);
    }),
});

test.describe('with touch', () => {
  test.use({ hasTouch: true });

  test('a drag moves a disk in a shadow root', async ({ openHost }) => {
    const game = await openHost('shadow');
    await game.start();
    await game.swipe('A', 'C');
    await game.expectGame('AAAC', 1);
  });
});

test('in a modal <dialog>, our dialogs answer and moves are announced', async ({
  openHost,
  page,
}) => {
  const game = await openHost('modal');
  await game.press('Open', 'Start');
  await game.type('AB');
  await expect(page.locator('dialog [aria-live]', { hasText: 'Disk 1 moved' })).toBeVisible();
  await game.press('Close');
  await game.closeDialog();
  await game.peg('A').press('a');
  await page.keyboard.press('Escape');
  await game.type('AC BC');
  await game.answer('Play again');
  await game.expectGame('AA', 0);
  await expect(game.button('Start')).toBeFocused();
});

for (const place of ['tab', 'kept-tab', 'hidden']) {
  test(`${place}: the log fills its box, and the clock stops out of sight`, async ({
    openHost,
    page,
  }) => {
    const game = await openHost(place);
    const show = (name: string) => page.getByText(name, { exact: true }).click();
    const expectFullLog = async () => {
      const { y, height } = (await game.id('log').boundingBox())!;
      const covered = () =>
        game.id('log-entry').evaluateAll((rows) => {
          const boxes = rows.map((row) => row.getBoundingClientRect());
          return [boxes[0]?.top, boxes.at(-1)?.bottom];
        });
      await expect.poll(async () => (await covered())[0]).toBeLessThanOrEqual(y);
      await expect.poll(async () => (await covered())[1]).toBeGreaterThanOrEqual(y + height);
    };
    await show('Game');
    await game.start();
    await game.burst('AB BA'.repeat(40));
    await expectFullLog();
    await game.id('log').evaluate((log) => (log.scrollTop = 1500));
    await show('Other');
    await expect(game.id('board')).toBeHidden();
    await page.waitForTimeout(1200);
    await show('Game');
    await expect(game.button('Continue')).toBeVisible();
    await expectFullLog();
  });
}

test('the results do not open over the tab that was chosen after the win', async ({
  openHost,
  page,
}) => {
  const game = await openHost('kept-tab');
  await page.getByRole('tab', { name: 'Game' }).click();
  await game.start(2);
  await game.type('AB AC');
  await game.id('move-BC').evaluate((button: HTMLElement) => {
    button.click();
    document.querySelector<HTMLElement>('[role=tab]')!.click();
  });
  await expect(game.id('board')).toBeHidden();
  await page.waitForTimeout(700);
  await expect(game.dialog()).toHaveCount(0);
});

test('a zone.js host that polls gets the introduction, and the win in its zone', async ({
  openHost,
  page,
}) => {
  const game = await openHost('polling');
  await game.press('Got it', 'Start Auto-Solve');
  await expect(page.locator('output')).toHaveText('inside');
});

for (const theme of ['pink-bluegrey', 'indigo-pink']) {
  test(`everything is legible under the Material 2 theme ${theme}`, async ({ openHost, page }) => {
    const game = await openHost('themed');
    await page.addStyleTag({ path: `node_modules/@angular/material/prebuilt-themes/${theme}.css` });
    const expectLegible = async () => {
      expect(await game.violations({ runOnly: ['color-contrast'] })).toEqual([]);
      // Axe leaves text on its very own colour, and under a ripple, for a person to judge.
      const [text, card] = await game
        .id('reset')
        .evaluate((button) => [
          getComputedStyle(button).color,
          getComputedStyle(button.closest('.layout')!, '::before').backgroundColor,
        ]);
      const lightness = (colour: string) => Number(/\d+/.exec(colour));
      expect(Math.abs(lightness(text) - lightness(card))).toBeGreaterThan(150);
    };
    await game.start();
    await game.type('AB BA BC');
    await expectLegible();
    await game.type('AB AC BC');
    await expect(game.dialog()).toBeVisible();
    await expectLegible();
  });
}

for (const place of ['scaled', 'zoomed']) {
  test(`under a ${place} parent, the dragged disk keeps its size and its place`, async ({
    openHost,
    page,
  }) => {
    const game = await openHost(place);
    await game.start();
    await game.animationsDone();
    const disk = (await game.disk(1).boundingBox())!;
    const grip = await centreOf(game.disk(1));
    const { x } = await centreOf(game.peg('C'));
    await game.hold(grip, { x, y: grip.y - 20 });
    const held = (await page.locator('.cdk-drag-preview span').boundingBox())!;
    const expected = { ...disk, x: disk.x + x - grip.x, y: disk.y - 20 };
    for (const side of ['x', 'y', 'width', 'height'] as const) {
      expect(Math.abs(held[side] - expected[side]), side).toBeLessThan(1.5);
    }
    await page.mouse.up();
    await game.expectGame('AAAC', 1);
  });
}

for (const [place, width, height] of [
  ['row', 1280, 720],
  ['column', 360, 1000],
] as const) {
  test(`in a ${place} of games, one's results leave the other in view`, async ({
    openHost,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    const game = await openHost(place);
    const games = page.locator('hanoi-game');
    for (const [own, other] of [
      [games.first(), games.last()],
      [games.last(), games.first()],
    ]) {
      for (const id of ['start', 'move-AB', 'move-AC', 'move-BC'])
        await own.getByTestId(id).click();
      await expect(game.dialog()).toBeVisible();
      await expect(async () => {
        const [a, b] = [(await game.dialog().boundingBox())!, (await other.boundingBox())!];
        const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
        const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
        expect(Math.min(across, down)).toBeLessThan(1);
      }).toPass({ timeout: 3000 });
      await expect(game.dialog()).toBeInViewport({ ratio: 0.99 });
      await game.answer('Play again');
    }
  });
}
