import { legalMovesOn, towerPuzzle } from 'ngx-hanoi/core';
import { withVariants } from 'ngx-hanoi/variants';
import { ALL_RULES, fc } from '../../test-support/arbitraries';
import { openGame } from '../../test-support/open-game';

describe('the history', () => {
  function started(moves: string) {
    const opened = openGame();
    opened.game.start();
    opened.play(moves);
    const log = () =>
      opened.game
        .history()
        .map(({ from, to, reversed }) => (reversed ? `{${from}${to}}` : from + to))
        .join(' ');
    return { ...opened, log };
  }

  it('marks nested reversals', () => {
    expect(started('AB AC BC CB CA').log()).toBe('AB {AC} {BC} {CB} {CA}');
  });

  it('does not reverse a move twice, nor count a round trip as a reversal', () => {
    expect(started('AB BA AB').log()).toBe('{AB} {BA} AB');
    expect(started('AB BC CA').log()).toBe('AB BC CA');
  });

  it('undoes to the start and redoes to the end, counting each as a move', () => {
    const { game, log } = started('AB AC');
    game.undo();
    game.undo();
    expect(game.undo()).toEqual({ ok: false, reason: { code: 'nothing-to-undo' } });
    game.redo();
    game.redo();
    expect(game.redo()).toEqual({ ok: false, reason: { code: 'nothing-to-redo' } });
    expect(log()).toBe('{AB} {AC} {CA} {BA} AB AC');
    expect(game.moveCount()).toBe(6);
  });

  it('takes back the last move, also one that reversed another', () => {
    const nested = started('AB AC BC CB');
    expect(nested.game.undo()).toEqual({ ok: true, move: jasmine.objectContaining({ disk: 1 }) });
    expect(nested.log()).toBe('AB AC {BC} {CB} BC');
    const { game, log } = started('AB BA');
    expect([game.undo().ok, game.undo().ok, game.undo().ok]).toEqual([true, true, false]);
    expect(log()).toBe('{AB} {BA} {AB} {BA}');
  });

  it('retraces every position of any game, back and forth, under any rules', () => {
    const choices = fc.array(fc.nat(), { maxLength: 12 });
    const property = fc.property(fc.constantFrom(...ALL_RULES), choices, (rules, picks) => {
      const { game, destroy } = openGame({}, undefined, withVariants().providers);
      game.newGame({ puzzle: towerPuzzle(8, rules) });
      game.start();
      const positions = [game.position()];
      for (const pick of picks) {
        const moves = legalMovesOn(game.engine().layout, game.position());
        game.move(moves[pick % moves.length]);
        positions.push(game.position());
      }
      expect(picks.map(() => (game.undo(), game.position()))).toEqual(
        positions.slice(0, -1).reverse(),
      );
      expect(picks.map(() => (game.redo(), game.position()))).toEqual(positions.slice(1));
      destroy();
    });
    fc.assert(property, { numRuns: 50 });
  });

  it('ends the chance to redo with a new move, but not with a refused one', () => {
    const { game, play } = started('AB AC');
    game.undo();
    play('CA');
    expect(game.canRedo()).toBeTrue();
    play('BC');
    expect(game.canRedo()).toBeFalse();
  });
});
