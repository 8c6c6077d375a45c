import { HanoiIntl, type HanoiConfig } from 'ngx-hanoi';
import { legalMovesOn, towerPuzzle } from 'ngx-hanoi/core';
import { withVariants } from 'ngx-hanoi/variants';
import { fc } from '../../test-support/arbitraries';
import { useFakeTime } from '../../test-support/fake-time';
import { MemoryStorage } from '../../test-support/memory-storage';
import { openGame } from '../../test-support/open-game';

describe('a hint under the cyclic rule', () => {
  useFakeTime();

  function open(config: HanoiConfig = {}) {
    const session = openGame(config, new MemoryStorage(), withVariants().providers);
    session.game.newGame({ puzzle: towerPuzzle(3, { pegs: 3, rule: 'cyclic' }) });
    session.game.start();
    return session;
  }

  it('names Undo after a mistake, unless Undo is off', () => {
    const texts = [true, false].map((undo) => {
      const { solver, play, destroy } = open({ help: { undo } });
      // Seven of the 21 best moves, and one too many.
      play('AB BC AB CA BC AB BC CA');
      solver.showHint();
      const text = new HanoiIntl().hintText(solver.hint()!);
      destroy();
      return text;
    });
    expect(texts[0]).toContain('Undo is shorter: press it once, for 15 moves in all.');
    expect(texts[1]).not.toContain('Undo');
  });

  it('counts the best number of Undos, as pressing Undo finds it', () => {
    const choices = fc.array(fc.option(fc.nat(), { freq: 4 }), { maxLength: 14 });
    fc.assert(
      fc.property(choices, (choices) => {
        const { game, solver, destroy } = open();
        for (const choice of choices) {
          const moves = legalMovesOn(game.engine().layout, game.position());
          if (choice === null) game.undo();
          else game.move(moves[choice % moves.length]);
        }
        solver.showHint();
        const { undo, movesLeft } = solver.hint()!;
        const totals = [Number(movesLeft)];
        while (game.undo().ok) {
          totals.push(totals.length + Number(game.engine().movesLeft(game.position())));
        }
        const fewest = Math.min(...totals);
        const times = totals.indexOf(fewest);
        expect(undo).toEqual(times > 0 ? { times, movesLeft: BigInt(fewest) } : undefined);
        destroy();
      }),
      { numRuns: 60 },
    );
  });
});
