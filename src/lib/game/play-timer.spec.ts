import { useFakeTime } from '../../test-support/fake-time';
import { openGame } from '../../test-support/open-game';

describe('the play time', () => {
  const time = useFakeTime();

  it('ticks on whole seconds of play, and only while the game runs', () => {
    const { game } = openGame();
    const ticks: number[] = [];
    game.timer$.subscribe((tick) => ticks.push(tick));
    time.pass(3000);
    game.start();
    time.pass(1400);
    game.pause();
    time.pass(5000);
    game.start();
    time.pass(1600);
    expect(ticks).toEqual([0, 1000, 1400, 2000, 3000]);
  });

  it('gains no drift from many pauses', () => {
    const { game } = openGame();
    for (let round = 0; round < 500; round++) {
      game.start();
      time.stall(100.4);
      game.pause();
      time.stall(33.3);
    }
    expect(game.playTime()).toBe(50_200);
  });

  it('is right after ticks come late', () => {
    const { game } = openGame();
    game.start();
    time.stall(60_000);
    time.pass(1000);
    expect(game.playTime()).toBe(61_000);
  });

  it('ignores the system clock', () => {
    const { game } = openGame();
    game.start();
    jasmine.clock().mockDate(new Date(2031, 5, 5));
    time.pass(2000);
    expect(game.playTime()).toBe(2000);
  });

  it('stops at the winning move', () => {
    const { game, play } = openGame({ disks: 2 });
    game.start();
    time.pass(1234);
    play('AB AC BC');
    time.pass(3000);
    expect([game.playTime(), game.history().at(-1)?.time]).toEqual([1234, 1234]);
  });
});
