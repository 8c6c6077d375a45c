import { withMainGame } from 'ngx-hanoi';
import { MemoryStorage } from '../../test-support/memory-storage';
import { openGame, openSideGame, settle } from '../../test-support/open-game';

describe('withMainGame', () => {
  function openBoth(storage = new MemoryStorage(), options?: { ownRecords: boolean }) {
    const main = openGame({ disks: 2, storageKey: 'k' }, storage);
    const side = openSideGame(main, { disks: 2 }, withMainGame('extra', options));
    const destroy = () => [side, main].forEach((one) => one.destroy());
    return { main, side, storage, destroy };
  }

  function win({ game, play }: ReturnType<typeof openGame>) {
    game.start();
    play('AB AC BC');
  }

  it('keeps a board, a tower and a saved game of its own', async () => {
    const { main, side, storage, destroy } = openBoth();
    side.game.newGame({ disks: 3 });
    for (const { game } of [main, side]) game.start();
    main.play('AB');
    side.play('AC AB');
    await settle();
    destroy();

    const later = openBoth(storage);
    const shown = [later.main, later.side].map(({ game }) => [game.position(), game.tower().disks]);
    expect<unknown>(shown).toEqual([
      ['AB', 2],
      ['ABC', 3],
    ]);
    expect(storage.getItem('k:side-extra:game')).toContain('ACAB');
  });

  it('shares the settings both ways, and saves them once', () => {
    const { main, side, storage } = openBoth();
    side.preferences.set({ hideClock: true });
    main.preferences.set({ letterKeys: false });
    expect([main.preferences.hideClock(), side.preferences.letterKeys()]).toEqual([true, false]);
    expect([...storage.items.keys()].filter((key) => key.endsWith('settings'))).toEqual([
      'k:settings',
    ]);
  });

  it('shares the records', () => {
    const { main, side } = openBoth();
    win(side);
    expect(main.records.all()['AA>CC']?.moves).toBe(3);
    expect([side.records.isNew(), main.records.isNew()]).toEqual([true, false]);
  });

  it('keeps its records apart with ownRecords', () => {
    const { main, side, storage } = openBoth(undefined, { ownRecords: true });
    win(side);
    expect([main.records.all(), side.records.all()['AA>CC']?.moves]).toEqual([{}, 3]);
    expect(storage.getItem('k:side-extra:records')).toContain('AA>CC');
  });

  for (const leader of ['main', 'side'] as const) {
    it(`closes and opens both when the ${leader} game does`, async () => {
      const both = openBoth(new MemoryStorage({ other: 'kept' }), { ownRecords: true });
      const phases = () => [both.main, both.side].map(({ game }) => game.phase());
      [both.main, both.side].forEach(win);
      await settle();
      both[leader].game.close();
      await settle();
      expect([phases(), [...both.storage.items.keys()]]).toEqual([['closed', 'closed'], ['other']]);
      both[leader].game.reset();
      expect(phases()).toEqual(['ready', 'ready']);
    });
  }

  it('is erased by Close even if it was not opened on this visit', async () => {
    const { side, storage, destroy } = openBoth();
    win(side);
    await settle();
    destroy();
    openGame({ storageKey: 'k' }, storage).game.close();
    expect(storage.length).toBe(0);
  });

  it('refuses a name that cannot be part of a key', () => {
    expect(() => withMainGame('a:b')).toThrowError(/only letters, digits and hyphens, not "a:b"/);
  });
});
