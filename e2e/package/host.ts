import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { run } from '../../tools/run';

/** The README's component, in a page that has a heading and a button of its own. */
const APP = /```ts\n([^]*?)```/
  .exec(readFileSync('README.md', 'utf8'))![1]
  .replace(/@defer .*}/, '<h1>Host</h1><button>Mine</button><main style="width: 500px">$&</main>');

/** Reaches each use of a browser API that jsdom lacks. Vitest fails on any error that is not caught. */
export const IN_JSDOM = `
import { TestbedHarnessEnvironment } from '@angular/cdk/testing/testbed';
import { ErrorHandler, type Type } from '@angular/core';
import { TestBed } from '@angular/core/testing';
import { HanoiDialogs, HanoiGame, HanoiPreferences, HANOI_STORAGE, provideHanoi } from 'ngx-hanoi';
import { HanoiGameHarness } from 'ngx-hanoi/testing';
import { Classroom } from './analysis';

// CI runs other checks beside these.
vi.setConfig({ testTimeout: 60_000 });

const handleError = vi.fn();
beforeEach(() => {
  TestBed.configureTestingModule({ providers: [{ provide: ErrorHandler, useValue: { handleError } }] });
});
afterEach(() => expect(handleError.mock.calls).toEqual([]));

async function render(component: Type<unknown>) {
  const fixture = TestBed.createComponent(component);
  const game = await TestbedHarnessEnvironment.harnessForFixture(fixture, HanoiGameHarness);
  return { game, injector: fixture.debugElement.injector };
}

it('plays by every means but dragging, which says so', async () => {
  const { game, injector } = await render(HanoiGame);
  injector.get(HanoiPreferences).set({ sounds: true, vibration: true });
  await game.move('AB');
  await vi.waitFor(() => game.selectDifficulty('Middle'));
  await game.press('start');
  await expect(game.drag('A', 'B')).rejects.toThrow('no size');
  await game.type('a');
  await game.type('bab');
  const board = await game.getBoard();
  await board.tap('A');
  await board.tap('C');
  for (const button of ['hint', 'step', 'undo', 'redo'] as const) await game.press(button);
  expect(await game.getPosition()).toBe('AAAACC');
  await vi.waitFor(async () => expect((await game.getLog())[0]).toBe('5 Disk 1: B → C'));
  await game.press('close');
  await game.answer('erase-and-close');
  await game.press('open-again');
  expect(await game.getPosition()).toBe('AAAA');
}, 30_000);

it('solves, and shows the map, the results and the review', async () => {
  const { game } = await render(Classroom);
  await vi.waitFor(() => game.setSpeed(1000));
  await game.press('auto-solve');
  await game.answer('review');
  await vi.waitFor(async () => expect(await (await game.getDialog()).getText()).toMatch(/^Review/));
  await game.answer('dismiss');
}, 30_000);

it('shows the introduction while saving fails', async () => {
  const refuse = () => { throw new Error('No storage'); };
  TestBed.configureTestingModule({
    providers: [provideHanoi({ storageKey: 'k' }), { provide: HANOI_STORAGE, useFactory: refuse }],
  });
  const { game, injector } = await render(HanoiGame);
  await game.press('step');
  void injector.get(HanoiDialogs).showIntro();
  await game.answer('got-it');
  expect(document.querySelector('[data-testid=save-warning]')).not.toBeNull();
}, 30_000);
`;

/** Compiles only while options and texts may name just A to C. */
export const THREE_PEGS = `
import { HanoiIntl, type HanoiConfig } from 'ngx-hanoi';

export const keys: Record<'A' | 'B' | 'C', string> = { A: '1', B: '2', C: '3' };
export const config: HanoiConfig = { keys };
export class ThreeRoles extends HanoiIntl {
  override pegRoles = { A: 'Start', B: 'Ablage', C: 'Ziel' };
}
`;

/** Compiles only while the types have D and E without an import of `ngx-hanoi/variants`. */
export const FIVE_PEGS = `
import type { GameService } from 'ngx-hanoi';
import type { Peg, RuleBreak } from 'ngx-hanoi/core';

export const play = (game: GameService) => game.move({ from: 'D', to: 'E' });
export const code: RuleBreak['code'] = 'against-rule';
// @ts-expect-error A count for each peg needs D and E.
export const counts: Record<Peg, number> = { A: 0, B: 0, C: 0 };
`;

/** What `ng new` makes, with no theme and no router, showing one game. Gives its folder. */
export function createHost(
  parent: string,
  options: { angular: string; zone: boolean; ssr: boolean },
) {
  process.env['NG_CLI_ANALYTICS'] = 'false';
  const flags = ['--defaults', '--skip-git', '--skip-install'];
  const kind = [`--zoneless=${!options.zone}`, `--ssr=${options.ssr}`, `--routing=${options.ssr}`];
  run('npx', ['--yes', `@angular/cli@${options.angular}`, 'new', 'host', ...flags, ...kind], {
    cwd: parent,
  });

  const folder = join(parent, 'host');
  const manifest = join(folder, 'package.json');
  // `ng new` can ask for a patch of Angular's tools that the registry does not have yet.
  writeFileSync(
    manifest,
    readFileSync(manifest, 'utf8').replace(/("@angular\/\S+": "\^\d+)\.\d+\.\d+/g, '$1.0.0'),
  );
  writeFileSync(join(folder, 'src/app/app.ts'), APP);
  rmSync(join(folder, 'src/app/app.spec.ts'));
  run('npm', ['install'], { cwd: folder });
  return folder;
}
