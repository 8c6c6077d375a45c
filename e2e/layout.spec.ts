import type { Locator, Page } from '@playwright/test';
import { expect, test } from './fixtures';

const MOVE_BUTTONS = ['AB', 'AC', 'BA', 'BC', 'CA', 'CB'].map((move) => `move-${move}`);

/** What is too small to touch, lies outside the window or overlaps something else. */
function findFaults(page: Page) {
  return page.evaluate(() => {
    const controls = 'button, a, input, [role=button]';
    const parts = [
      ...document.querySelectorAll(`${controls}, h1, dt, dd, footer, [data-testid=status]`),
    ]
      .filter((element) => element.checkVisibility())
      .map((element) => ({
        element,
        box: element.getBoundingClientRect(),
        name: element.textContent || element.outerHTML,
      }));
    const overlap = (one: DOMRect, other: DOMRect) =>
      Math.min(one.right, other.right) - Math.max(one.left, other.left) > 1 &&
      Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 1;

    return parts.flatMap(({ element, box, name }, index) => [
      ...(element.matches(controls) && Math.min(box.width, box.height) < 43.9
        ? [`small: ${name}`]
        : []),
      ...(box.left < 0 || box.right > innerWidth ? [`outside: ${name}`] : []),
      ...(element.matches('dt, dd') && element.scrollWidth > element.clientWidth
        ? [`spills: ${name}`]
        : []),
      ...parts
        .slice(0, index)
        .flatMap((other) => (overlap(box, other.box) ? `${name} on ${other.name}` : [])),
    ]);
  });
}

// 640×360 is also 1280×720 at 200% zoom.
const SIZES = [
  [320, 568],
  [360, 640],
  [640, 360],
  [844, 390],
  [768, 1024],
  [1024, 768],
  [1280, 720],
  [2560, 1440],
];

test('nothing overlaps or scrolls sideways at any size', async ({ game, page }) => {
  await game.start(16);
  await game.press('Hint');
  for (const [width, height] of SIZES) {
    await test.step(`${width}×${height}`, async () => {
      await page.setViewportSize({ width, height });
      await game.animationsDone();
      expect.soft(await findFaults(page)).toEqual([]);
      for (const selector of ['html', 'hanoi-layout']) {
        expect(
          await page.locator(selector).evaluate((box) => box.scrollWidth - box.clientWidth),
        ).toBe(0);
      }
    });
  }
});

test('a phone shows the time, Start, the board and the move buttons at once', async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  for (const id of ['play-time', 'start', 'board', 'status', ...MOVE_BUTTONS]) {
    await expect(game.id(id)).toBeInViewport({ ratio: 1 });
  }
  await game.start(16);
  expect((await game.disk(1).boundingBox())!.height).toBeGreaterThan(13);
});

for (const [width, height] of [
  [360, 560],
  [375, 667],
  [640, 360],
]) {
  test(`at ${width}×${height} a whole game needs no scrolling`, async ({ game, page }) => {
    const expectInView = async (...parts: Locator[]) => {
      for (const part of parts) await expect(part).toBeInViewport({ ratio: 1 });
    };
    await page.setViewportSize({ width, height });
    await expectInView(game.button('Add a disk'), game.id('status'), game.button('More'));
    await game.start(2);
    await game.click(['AB', 'AC']);
    await expectInView(game.id('board'), game.id('status'), game.button('More'));
    await game.click(['BC']);
    await expectInView(game.id('stars'), game.button('Next level'), game.disk(1));
    await game.animationsDone();
    const [tower, results] = [await game.disk(2).boundingBox(), await game.dialog().boundingBox()];
    expect(tower!.y + tower!.height <= results!.y || tower!.x + tower!.width <= results!.x).toBe(
      true,
    );
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });
}

for (const mode of ['./', 'daily']) {
  test(`on a phone the board of ${mode} holds still from before Start until after the win`, async ({
    unopened: game,
    page,
  }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await game.open(mode);
    const table = game.id('board').locator('..');
    const before = await table.boundingBox();
    await game.start();
    expect(await game.id('board').boundingBox()).toEqual(before);
    await game.press('More');
    await page.getByRole('slider', { name: 'Speed' }).press('End');
    await game.press('More', 'Start Auto-Solve');
    await expect(game.dialog()).toBeVisible();
    expect(await table.boundingBox()).toEqual(before);
  });
}

test('on a phone the room above a peg takes a tap and a drop', async ({ game, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await game.start();
  const y = (await game.id('board').boundingBox())!.y - 30;
  await game.peg('A').click();
  await page.mouse.click(180, y);
  await game.expectGame('AAAB', 1);
  await game.drag('A', { x: 300, y });
  await game.expectGame('AACB', 2);
});

test('a page that has only half arrived is not drawn', async ({ unopened: game, page }) => {
  await page.route(
    ({ pathname }) => pathname === '/',
    async (route) => {
      const whole = await (await route.fetch()).text();
      await route.fulfill({ contentType: 'text/html', body: whole.split('</hanoi-play-area>')[0] });
    },
  );
  await page.goto('./');
  await expect(game.id('board')).toBeAttached();
  await expect(game.id('board')).toBeHidden();
});

test('the built site plays its opening and the cheer for a win', async ({
  unopened: game,
  page,
}) => {
  const played = new Set<string>();
  await page.exposeFunction('note', (name: string) => played.add(name.replace(/.*_/, '')));
  await page.addInitScript("addEventListener('animationstart', (e) => note(e.animationName))");
  await game.open('./');
  await game.start(2);
  await game.type('AB AC BC');
  await expect
    .poll(() => [...played])
    .toEqual(expect.arrayContaining(['drop-in', 'ripple', 'burst', 'pop']));
});

test('a phone held sideways shows the board, its controls and whole dialogs', async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 667, height: 320 });
  for (const id of ['start', 'board', 'hint', 'auto-solve', ...MOVE_BUTTONS]) {
    await expect(game.id(id)).toBeInViewport({ ratio: 1 });
  }
  await game.choose('Help', 'How to play');
  await expect(game.button('Got it')).toBeInViewport({ ratio: 1 });
});

test('the other pages do not scroll sideways at 320 px', async ({ game, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  for (const [name, title] of Object.entries({ Learn: /^Solve it by hand/, Check: /^Check/ })) {
    await game.choose('Pages', name);
    await expect(page).toHaveTitle(title);
    expect(await page.locator('html').evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
  }
});

test('no mode scrolls sideways with text at 200%', async ({ game, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.addStyleTag({ content: 'html { font-size: 200% }' });
  for (const mode of ['Daily', 'Speed', 'Puzzles', 'Classic']) {
    await game.visit(mode);
    const overflow = () =>
      page.locator('html').evaluate((box) => box.scrollWidth - box.clientWidth);
    await expect.poll(overflow, mode).toBe(0);
  }
});

test('1280×720 shows the whole game', async ({ game, page }) => {
  await expect(game.id('log')).toBeInViewport({ ratio: 1 });
  for (const selector of ['html', 'hanoi-layout']) {
    expect(
      await page.locator(selector).evaluate((box) => box.scrollHeight - box.clientHeight),
    ).toBe(0);
  }
});

test('the theme follows the system', async ({ game, page }) => {
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(244, 241, 234)');
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(20, 22, 27)');
  await page.emulateMedia({ forcedColors: 'active' });
  await expect(game.disk(1).locator('span')).toHaveCSS('border-top-style', 'solid');
});

test('the disks drop in on first load, but nothing moves with reduced motion', async ({
  game,
  page,
}) => {
  await expect(game.disk(1)).toHaveCSS('animation-name', /drop-in/);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await game.reload();
  await expect(game.disk(1)).toHaveCSS('animation-name', 'none');
  await game.start();
  await game.type('AB');
  await game.expectGame('AAAB', 1);
  expect(await game.disk(1).evaluate((disk) => disk.getAnimations().length)).toBe(0);
});
