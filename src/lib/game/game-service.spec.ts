import type { GameEvent } from 'ngx-hanoi';
import { classicPuzzle } from 'ngx-hanoi/core';
import { useFakeTime } from '../../test-support/fake-time';
import { towerMoves } from '../../test-support/graph';
import { MemoryStorage } from '../../test-support/memory-storage';
import { openGame, settle } from '../../test-support/open-game';

describe('GameService', () => {
  const time = useFakeTime();

  it('moves disks only while the game runs', () => {
    const { game, play } = openGame({ disks: 2 });
    const refusal = (phase: string) => ({ ok: false, reason: { code: 'not-running', phase } });
    expect<unknown>(play('AB')).toEqual(refusal('ready'));
    game.start();
    game.pause();
    expect<unknown>(play('AB')).toEqual(refusal('paused'));
    game.start();
    expect<unknown>(play('AB AC BC CA')).toEqual(refusal('won'));
    expect(game.moveCount()).toBe(3);
  });

  it('neither counts nor logs an invalid move', () => {
    const { game, play } = openGame();
    game.start();
    play('AB AB CA');
    expect<unknown>([game.position(), game.moveCount(), game.history().length]).toEqual([
      'AAAB',
      1,
      1,
    ]);
  });

  it('lets a tower on B win only under that rule', () => {
    const phases = (['C', 'B-or-C'] as const).map((winRule) => {
      const { game, play } = openGame({ winRule });
      game.start();
      play(towerMoves(4, 'A', 'B', 'C'));
      return game.phase();
    });
    expect(phases).toEqual(['running', 'won']);
  });

  it('resets the disks, time, log and assistance, and keeps the puzzle', () => {
    const { game, play } = openGame();
    game.newGame({ disks: 3 });
    game.start();
    time.pass(1500);
    play('AB');
    game.markAssisted();
    game.reset();
    expect(game.snapshot()).toEqual({
      puzzle: classicPuzzle(3),
      moves: [],
      time: 0,
      assisted: false,
    });
    expect<unknown>([game.position(), game.phase(), game.playTime()]).toEqual(['AAA', 'ready', 0]);
  });

  it('refuses a bad number of disks and keeps the game', () => {
    const { game } = openGame();
    game.start();
    expect(() => game.newGame({ disks: 17 })).toThrowError(/"disks".*2 to 16/);
    expect(game.phase()).toBe('running');
  });

  it('gives all subscribers one order of events, even when one of them gives a command', () => {
    const { game, play } = openGame({ disks: 2 });
    game.moves$.subscribe(({ number }) => number === 3 && game.reset());
    const seen: GameEvent['type'][] = [];
    game.events$.subscribe(({ type }) => seen.push(type));
    game.start();
    play('AB AC BC');
    expect(seen).toEqual(['started', 'moved', 'moved', 'moved', 'won', 'reset']);
  });

  it('adopts a snapshot only if all of it is legal', () => {
    const { game } = openGame();
    const move = { from: 'A', to: 'B', time: 1, input: 'keys' } as const;
    const snapshot = { puzzle: classicPuzzle(3), time: 9, assisted: false };
    expect(() => game.restore({ ...snapshot, moves: [move, move] })).toThrowError(/Move 2/);
    expect<string>(game.position()).toBe('AAAA');
    game.restore({ ...snapshot, moves: [move] });
    expect<unknown>([game.position(), game.phase(), game.playTime()]).toEqual(['AAB', 'paused', 9]);
  });

  it('adopts only what can be saved and loaded again', async () => {
    const storage = new MemoryStorage();
    const { game, destroy } = openGame({ storageKey: 'k' }, storage);
    const move = { from: 'A', to: 'B', time: 1.4, input: 'keys' } as const;
    const sound = { puzzle: classicPuzzle(3), moves: [move], time: 9.6, assisted: false };
    const faults: [object, RegExp][] = [
      [{ time: NaN }, /The game needs a time/],
      [{ time: -1 }, /The game needs a time/],
      [{ moves: [{ ...move, time: Infinity }] }, /Move 1 needs a time/],
      [{ moves: [move, { ...move, to: 'C', time: 0 }] }, /Move 2 is earlier/],
      [{ moves: [{ ...move, input: 7 }] }, /Move 1 names no input/],
      [{ assisted: 'no' }, /"assisted"/],
      [{ puzzle: classicPuzzle(17) }, /up to 16 disks/],
      [{ puzzle: { start: 'AAA', goals: ['CC'] } }, /same number of disks/],
    ];
    for (const [fault, cause] of faults) {
      expect(() => game.restore({ ...sound, ...fault })).toThrowError(cause);
    }
    game.restore(sound);
    await settle();
    destroy();
    const { moves, time } = openGame({ storageKey: 'k' }, storage).game.snapshot();
    expect([moves[0].time, time]).toEqual([1, 10]);
  });

  it('holds 250,000 moves and no more', () => {
    const { game, play } = openGame();
    game.start();
    for (let pair = 0; pair < 125_000; pair++) play('AB BA');
    expect(play('AB')).toEqual({ ok: false, reason: { code: 'move-limit', limit: 250_000 } });
    expect(game.moveCount()).toBe(250_000);
  });

  it('completes its streams when it is destroyed', () => {
    const { game, destroy } = openGame();
    game.start();
    let open = 3;
    const complete = () => open--;
    game.timer$.subscribe({ complete });
    game.keyBuffer$.subscribe({ complete });
    game.events$.subscribe({ complete });
    destroy();
    expect(open).toBe(0);
  });
});
