import { MemoryStorage } from '../../test-support/memory-storage';
import { openGame, settle } from '../../test-support/open-game';

describe("the player's tower", () => {
  it('is not changed by a puzzle or a snapshot, even a classic one', async () => {
    const storage = new MemoryStorage();
    const first = openGame({ storageKey: 'k' }, storage);
    first.game.newGame({ disks: 6 });
    first.game.newGame({ puzzle: { start: 'AAA', goal: ['CCC', 'BBB'] } });
    first.game.restore(first.game.snapshot());
    first.game.reset();
    await settle();
    first.destroy();
    const { game } = openGame({ storageKey: 'k' }, storage);
    expect([game.disks(), game.winRule()]).toEqual([3, 'B-or-C']);
    game.newGame({});
    expect([game.disks(), game.winRule()]).toEqual([6, 'C']);
  });

  it('takes a new win rule, but not the disks of the linked tower that it is chosen on', () => {
    const { game } = openGame();
    game.newGame({ puzzle: { start: 'AAAAAA', goal: 'CCCCCC' } });
    game.newGame({ winRule: 'B-or-C' });
    expect([game.disks(), game.winRule()]).toEqual([6, 'B-or-C']);
    expect(game.tower()).toEqual({ disks: 4, winRule: 'B-or-C' });
  });

  it('returns to the configured one at Close', () => {
    const { game } = openGame({ disks: 3 });
    game.newGame({ disks: 6, winRule: 'B-or-C' });
    game.close();
    game.reset();
    expect([game.disks(), game.winRule(), game.tower().disks]).toEqual([3, 'C', 3]);
  });

  it('is saved, with a record, once a full storage has room again', async () => {
    const storage = new MemoryStorage();
    const first = openGame({ storageKey: 'k' }, storage);
    storage.isFull = true;
    first.game.newGame({ disks: 2 });
    first.game.start();
    first.play('AB AC BC');
    await settle();
    storage.isFull = false;
    first.game.reset();
    await settle();
    first.destroy();
    const { game, records } = openGame({ storageKey: 'k' }, storage);
    expect([game.disks(), records.best()]).toEqual([2, first.records.best()]);
  });
});
