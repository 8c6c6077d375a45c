import { useFakeTime } from '../../test-support/fake-time';
import { distancesFrom } from '../../test-support/graph';
import { openGame } from '../../test-support/open-game';

describe('HanoiSolver', () => {
  const time = useFakeTime();

  it('starts a ready game and continues a paused one for a step', () => {
    const { game, solver } = openGame();
    solver.step();
    game.pause();
    solver.step();
    expect<unknown>([game.position(), game.phase(), game.assisted()]).toEqual([
      'AACB',
      'running',
      true,
    ]);
  });

  it('drops a hint at a pause, as the status line does', () => {
    const { solver, game } = openGame();
    solver.showHint();
    game.pause();
    expect(solver.hint()).toBeUndefined();
  });

  it('shows a hint until the next move', () => {
    const { game, solver, play } = openGame();
    solver.showHint();
    expect([solver.hint()?.movesLeft, game.moveCount(), game.assisted()]).toEqual([15n, 0, true]);
    play('AC');
    expect(solver.hint()).toBeUndefined();
  });

  it('leaves a won game unassisted', () => {
    const { game, solver, play } = openGame({ disks: 2 });
    game.start();
    play('AB AC BC');
    solver.showHint();
    solver.step();
    solver.start();
    expect([game.assisted(), solver.autoSolving()]).toEqual([false, false]);
  });

  it('takes the shortest way from wherever the player leaves it', () => {
    const { game, solver, play } = openGame();
    solver.start();
    time.pass(1500);
    solver.stop();
    play('CA AB');
    const total = 5 + distancesFrom(game.position()).get('CCCC')!;
    solver.start();
    time.pass(20_000);
    expect([game.phase(), game.moveCount(), solver.autoSolving()]).toEqual(['won', total, false]);
  });

  it('aims for the nearer winning peg', () => {
    const { game, solver, play } = openGame({ disks: 3, winRule: 'B-or-C' });
    game.start();
    play('AB');
    solver.start();
    time.pass(5000);
    expect<unknown>([game.position(), game.moveCount()]).toEqual(['BBB', 7]);
  });

  it('refuses moves by hand while it plays', () => {
    const { game, solver, play } = openGame();
    solver.start();
    const refusal = { ok: false, reason: { code: 'auto-solving' } } as const;
    expect([play('AB'), game.undo()]).toEqual([refusal, refusal]);
    game.pressKey('A');
    expect(game.departure()).toBeNull();
  });

  for (const command of ['pause', 'reset', 'close'] as const) {
    it(`stops on ${command}`, () => {
      const { game, solver } = openGame();
      solver.start();
      time.pass(1200);
      game[command]();
      const moves = game.moveCount();
      game.start();
      time.pass(3000);
      expect([solver.autoSolving(), game.moveCount()]).toEqual([false, moves]);
    });
  }

  it('changes speed at once, without a burst', () => {
    const { game, solver } = openGame({ disks: 10 });
    solver.setSpeed(0.5);
    solver.start();
    time.pass(1900);
    expect(game.moveCount()).toBe(0);
    solver.setSpeed(30);
    time.pass(1010);
    expect(game.moveCount()).toBe(31);
  });

  it('keeps to its top speed', () => {
    const { game, solver } = openGame({ disks: 16 });
    solver.setSpeed(16_000);
    solver.start();
    time.pass(4200);
    expect([game.phase(), game.moveCount()]).toEqual(['won', 65_535]);
  });

  it('refuses a speed that it does not have', () => {
    expect(() => openGame().solver.setSpeed(0)).toThrowError(/0.5 to 16000/);
  });
});
