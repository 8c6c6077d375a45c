import { TestbedHarnessEnvironment } from '@angular/cdk/testing/testbed';
import { TestBed } from '@angular/core/testing';
import { HanoiGame, provideHanoi, type HanoiConfig, type PuzzleInput } from 'ngx-hanoi';
import { HanoiReview } from 'ngx-hanoi/analysis';
import { legalMovesOn, towerPuzzle, type Rules } from 'ngx-hanoi/core';
import { HanoiBoardHarness, HanoiGameHarness } from 'ngx-hanoi/testing';
import { withVariants } from 'ngx-hanoi/variants';
import { anyPuzzle, fc } from '../../test-support/arbitraries';
import { useFakeTime } from '../../test-support/fake-time';
import { MemoryStorage } from '../../test-support/memory-storage';
import { openGame, settle } from '../../test-support/open-game';
import version2 from '../../test-support/saves/version-2.json';

const CYCLIC: Rules = { pegs: 3, rule: 'cyclic' };

describe('withVariants', () => {
  const time = useFakeTime();
  const open = (config: HanoiConfig = {}, storage = new MemoryStorage()) =>
    openGame(config, storage, withVariants().providers);

  it('is needed for a puzzle with rules', () => {
    const { game } = openGame();
    expect(() => game.newGame({ puzzle: towerPuzzle(3, CYCLIC) })).toThrowError(/withVariants/);
    expect(() => game.newGame({ puzzle: { start: 'AD', goal: 'CC' } })).toThrowError(/A, B and C/);
  });

  it('auto-solves in the fewest moves from wherever play has led', () => {
    fc.assert(
      fc.property(anyPuzzle(4), fc.array(fc.nat(), { maxLength: 6 }), (puzzle, choices) => {
        const { game, solver, destroy } = open();
        game.newGame({ puzzle });
        game.start();
        for (const choice of choices) {
          const moves = legalMovesOn(game.engine().layout, game.position());
          game.move(moves[choice % moves.length]);
        }
        const fewest = game.moveCount() + Number(game.engine().movesLeft(game.position()));
        solver.setSpeed(16_000);
        solver.start();
        time.pass(1000);
        expect([game.phase(), game.moveCount()]).toEqual(['won', fewest]);
        destroy();
      }),
      { numRuns: 40 },
    );
  });

  it('goes back under the cyclic rule by Undo alone, which counts and is saved', async () => {
    const storage = new MemoryStorage();
    const { game, play, destroy } = open({ storageKey: 'k' }, storage);
    game.newGame({ puzzle: towerPuzzle(3, CYCLIC) });
    game.start();
    expect(play('AB BC CB')!.ok).toBeFalse();
    expect(game.move({ from: 'A', to: 'C' }, 'undo').ok).toBeFalse();
    game.undo();
    game.undo();
    game.redo();
    expect([game.position() as string, game.moveCount()]).toEqual(['AAB', 5]);
    await settle();
    destroy();

    expect(JSON.parse(storage.getItem('k:game')!).version).toBe(2);
    const later = open({ storageKey: 'k' }, storage).game;
    expect([later.puzzle(), later.history()]).toEqual([game.puzzle(), game.history()]);
  });

  it('opens a version 2 save, which a game without variants keeps aside', () => {
    const { game } = open({ storageKey: 'k' }, new MemoryStorage(version2));
    expect([game.position() as string, game.moveCount(), game.playTime()]).toEqual([
      'AAC',
      4,
      5000,
    ]);
    const storage = new MemoryStorage(version2);
    expect(openGame({ storageKey: 'k' }, storage).game.moveCount()).toBe(0);
    expect([...storage.items.values()].join()).toContain('cyclic');
  });

  it('keeps the records of each set of rules apart', () => {
    const { game, play, records } = open();
    const adjacent = towerPuzzle(2, { pegs: 3, rule: 'adjacent' });
    game.newGame({ puzzle: adjacent });
    game.start();
    play('AB BC AB CB BA BC AB BC');
    const stars = [adjacent, towerPuzzle(2, CYCLIC), towerPuzzle(2)].map(
      (each) => records.of(each)?.stars,
    );
    expect(stars).toEqual([3, undefined, undefined]);
    expect(game.rulebook.nextLevel!(adjacent)).toEqual(towerPuzzle(3, adjacent.rules));
  });

  describe('on the page', () => {
    async function render(puzzle: PuzzleInput) {
      TestBed.configureTestingModule({
        providers: provideHanoi({ results: false }, withVariants()),
      });
      const fixture = TestBed.createComponent(HanoiGame);
      fixture.componentRef.setInput('puzzle', puzzle);
      const game = await TestbedHarnessEnvironment.harnessForFixture(fixture, HanoiGameHarness);
      const board = await TestbedHarnessEnvironment.loader(fixture).getHarness(HanoiBoardHarness);
      const buttons = [...fixture.nativeElement.querySelectorAll('.moves button')];
      await game.press('start');
      return { game, board, buttons: buttons.map(({ textContent }) => textContent.trim()) };
    }

    it('plays on five pegs by keys, taps and drags', async () => {
      const { game, board } = await render({ start: 'AAA', goal: 'EEE', rules: { pegs: 5 } });
      await game.type('adab');
      await board.drag('A', 'E');
      await board.tap('B');
      await board.tap('E');
      await game.type('de');
      expect(await game.getStatus()).toBe('You won in 5 moves, the fewest possible!');
    });

    it('has a button for each allowed move, names the rule and hints truly', async () => {
      const { game, buttons } = await render(towerPuzzle(2, CYCLIC));
      expect(buttons).toEqual(['A→B', 'B→C', 'C→A']);
      await game.type('ac');
      expect(await game.getStatus()).toBe('The cyclic rule lets a disk on A go only to B.');
      await game.press('hint');
      expect(await game.getStatus()).toBe(
        'Move disk 1 from A to B. Disk 2 must reach C. It goes to B after 2 moves. 7 moves left.',
      );
    });

    it('reviews with a map of the allowed moves, or with none beyond three pegs', () => {
      TestBed.configureTestingModule({ providers: withVariants().providers });
      const edgesUnder = (rules: Rules) => {
        const fixture = TestBed.createComponent(HanoiReview);
        fixture.componentRef.setInput('puzzle', towerPuzzle(3, rules));
        fixture.componentRef.setInput('moves', [{ from: 'A', to: 'B' }]);
        fixture.detectChanges();
        const edges = fixture.nativeElement.querySelector('[data-testid="map-edges"]');
        return edges?.getAttribute('d').match(/M/g).length;
      };
      expect(edgesUnder({ pegs: 3, rule: 'any' })).toBe(39);
      expect(edgesUnder({ pegs: 3, rule: 'adjacent' })).toBe(26);
      expect(edgesUnder({ pegs: 4, rule: 'any' })).toBeUndefined();
    });
  });
});
