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

  it('ends the chance to redo with a new move, but not with a refused one', () => {
    const { game, play } = started('AB AC');
    game.undo();
    play('CA');
    expect(game.canRedo()).toBeTrue();
    play('BC');
    expect(game.canRedo()).toBeFalse();
  });
});
