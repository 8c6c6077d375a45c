import { TestbedHarnessEnvironment } from '@angular/cdk/testing/testbed';
import { Component, signal } from '@angular/core';
import { TestBed } from '@angular/core/testing';
import {
  GameService,
  HANOI_STORAGE,
  HanoiDialogs,
  HanoiDifficulty,
  HanoiGame,
  HanoiReplacedGame,
  provideHanoi,
  type HanoiConfig,
  type PuzzleInput,
} from 'ngx-hanoi';
import { HanoiReviewDialog } from 'ngx-hanoi/analysis';
import { classicPuzzle } from 'ngx-hanoi/core';
import { HanoiGameHarness } from 'ngx-hanoi/testing';
import { MemoryStorage } from '../../../test-support/memory-storage';

const ODD = { start: 'ABB', goal: 'BAA' };
const TOWER = classicPuzzle(2);

@Component({
  imports: [HanoiDifficulty, HanoiGame],
  template: `
    <hanoi-game [puzzle]="puzzle()">
      @if (hasDifficulty()) {
        <hanoi-difficulty />
      }
    </hanoi-game>
    @if (second(); as second) {
      <hanoi-game [puzzle]="second" />
    }
  `,
})
class Host {
  readonly puzzle = signal<PuzzleInput | null>(null);
  readonly second = signal<PuzzleInput | null>(null);
  readonly hasDifficulty = signal(false);
}

async function render(
  puzzle: PuzzleInput,
  config: HanoiConfig = {},
  storage = new MemoryStorage(),
) {
  TestBed.resetTestingModule().configureTestingModule({
    providers: [provideHanoi(config), { provide: HANOI_STORAGE, useValue: storage }],
  });
  const fixture = TestBed.createComponent(Host);
  const host = fixture.componentInstance;
  host.puzzle.set(puzzle);
  const game = await TestbedHarnessEnvironment.loader(fixture).getHarness(HanoiGameHarness);
  return { fixture, host, game, replaced: TestBed.inject(HanoiReplacedGame) };
}

const shows = (testId: string) => !!document.querySelector(`[data-testid="${testId}"]`);

describe('a bound puzzle', () => {
  for (const keepPuzzle of [undefined, false]) {
    const isFree = keepPuzzle === false;

    it(`has ${isFree ? 'each' : 'no'} way out with keepPuzzle: ${keepPuzzle}`, async () => {
      const { host, game, replaced } = await render(ODD, { keepPuzzle });
      await game.press('step');
      expect(shows('classic-tower')).toBe(isFree);
      host.puzzle.set(TOWER);
      expect([await game.has('add-disk'), replaced.canBringBack()]).toEqual([isFree, isFree]);
      host.hasDifficulty.set(true);
      expect(await game.isDisabled('add-disk')).toBe(!isFree);
      await game.press('start');
      await game.move('AB', 'AC', 'BC');
      await game.getDialog();
      expect(shows('next-level')).toBe(isFree);
    });

    it(`${isFree ? 'lets' : 'does not let'} a review retry another puzzle`, async () => {
      const review = () => Promise.resolve(HanoiReviewDialog);
      const { game } = await render(ODD, { keepPuzzle, review });
      const moves = [{ from: 'A', to: 'C', disk: 1, number: 1, input: 'api', time: 1 }] as const;
      const snapshot = { ...TestBed.inject(GameService).snapshot(), puzzle: TOWER, moves };
      void TestBed.inject(HanoiDialogs).showReview(snapshot);
      expect(/Retry/.test(await (await game.getDialog()).getText())).toBe(isFree);
    });
  }

  it('still brings back a game of its own', async () => {
    const { game, replaced } = await render(ODD);
    await game.press('step');
    await game.press('reset');
    replaced.bringBack();
    expect(await game.getPosition()).toBe('CBB');
  });

  it('neither offers nor loses a saved game of another', async () => {
    const [config, storage] = [{ storageKey: 'k' }, new MemoryStorage()];
    await (await render(ODD, config, storage)).game.press('step');
    const { game, replaced } = await render(TOWER, config, storage);
    replaced.bringBack();
    expect([await game.getPosition(), replaced.canBringBack()]).toEqual(['AA', false]);
    expect(await (await render(ODD, config, storage)).game.getPosition()).toBe('CBB');
  });

  it('is what Open again shows, even if it changed meanwhile', async () => {
    const { host, game } = await render(TOWER);
    TestBed.inject(GameService).close();
    host.puzzle.set(ODD);
    await game.press('open-again');
    expect(await game.getPosition()).toBe('ABB');
  });

  it('brings one warning if a second view of the game asks for another', async () => {
    const warn = spyOn(console, 'warn');
    const { fixture, host } = await render(ODD);
    const counts = [];
    for (const second of [{ ...ODD }, TOWER, classicPuzzle(3)]) {
      host.second.set(second);
      await fixture.whenStable();
      counts.push(warn.calls.count());
    }
    expect(counts).toEqual([0, 1, 1]);
    expect(warn).toHaveBeenCalledWith(jasmine.stringContaining('provideHanoi()'));
  });
});
