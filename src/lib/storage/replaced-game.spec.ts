import { HanoiReplacedGame, type GameService } from 'ngx-hanoi';
import { useFakeTime } from '../../test-support/fake-time';
import { MemoryStorage } from '../../test-support/memory-storage';
import { openGame, settle } from '../../test-support/open-game';
import version1 from '../../test-support/saves/replaced-version-1.json';

describe('a replaced game', () => {
  const time = useFakeTime();
  function open(storage = new MemoryStorage()) {
    const tab = openGame({ storageKey: 'hanoi', disks: 2 }, storage);
    return { ...tab, replaced: tab.injector.get(HanoiReplacedGame) };
  }

  const replacements: Record<string, (game: GameService) => void> = {
    Reset: (game) => game.reset(),
    'another tower': (game) => game.newGame({ disks: 5 }),
    'a puzzle': (game) => game.newGame({ puzzle: { start: 'AB', goal: 'BA' } }),
    'a retry': (game) => game.restore({ ...game.snapshot(), moves: [] }),
  };
  for (const [name, replace] of Object.entries(replacements)) {
    it(`comes back whole after ${name} and a reload`, async () => {
      const storage = new MemoryStorage();
      const first = open(storage);
      first.solver.step();
      time.stall(1200);
      const before = structuredClone(first.game.snapshot());
      replace(first.game);
      await settle();
      first.destroy();
      const { game, replaced } = open(storage);
      replaced.bringBack();
      expect([game.snapshot(), game.phase(), replaced.canBringBack()]).toEqual([
        before,
        'paused',
        false,
      ]);
    });
  }

  it('opens from format version 1', () => {
    const { game, replaced } = open(new MemoryStorage(version1));
    replaced.bringBack();
    expect<unknown>([game.position(), game.playTime(), game.assisted()]).toEqual([
      'ABC',
      2500,
      true,
    ]);
  });

  it('changes places with a game in progress', () => {
    const { game, play, replaced } = open();
    game.start();
    play('AB');
    game.reset();
    game.start();
    play('AC');
    const positions = [1, 2].map(() => (replaced.bringBack(), game.position()));
    expect<unknown>(positions).toEqual(['AB', 'AC']);
  });

  describe('in a storage that fills up', () => {
    async function play(tab: ReturnType<typeof open>, pairs: number) {
      tab.game.start();
      for (let pair = 0; pair < pairs; pair++) tab.play('AB BA');
      tab.game.pause();
      await settle();
    }
    function storedMoveCounts({ items }: MemoryStorage) {
      const { game, replaced, destroy } = open(new MemoryStorage(Object.fromEntries(items)));
      const first = game.moveCount();
      const second = replaced.canBringBack() ? (replaced.bringBack(), game.moveCount()) : 0;
      destroy();
      return [first, second];
    }

    for (const room of [-1, 0, 700, 1500, 9000]) {
      const fill = (storage: MemoryStorage) => {
        storage.isFull = room < 0;
        storage.quota = storage.size + room;
      };

      it(`outlasts Reset with room for ${room} characters, and leaves no stray page`, async () => {
        const storage = new MemoryStorage();
        const tab = open(storage);
        await play(tab, 225);
        fill(storage);
        tab.game.reset();
        await settle();
        tab.destroy();
        expect(storedMoveCounts(storage)).toEqual(room > 1500 ? [0, 450] : [450, 0]);
        expect(storage.length).toBe(3);
      });

      it(`changes places whole or not at all with room for ${room} characters`, async () => {
        const storage = new MemoryStorage();
        const tab = open(storage);
        await play(tab, 110);
        tab.game.reset();
        await play(tab, 325);
        fill(storage);
        tab.replaced.bringBack();
        await settle();
        tab.destroy();
        expect(storedMoveCounts(storage)).toEqual(room > 1500 ? [220, 650] : [650, 220]);
        expect(storage.length).toBe(6);
      });
    }

    function isLeavingQuestioned() {
      // Karma would take the event for a reload.
      const karmas = window.onbeforeunload;
      window.onbeforeunload = null;
      const isAllowed = dispatchEvent(new Event('beforeunload', { cancelable: true }));
      window.onbeforeunload = karmas;
      return !isAllowed;
    }

    it('asks before leaving only while it has unsaved moves', async () => {
      const storage = new MemoryStorage();
      const tab = open(storage);
      await play(tab, 1);
      storage.isFull = true;
      tab.game.reset();
      tab.preferences.set({ sounds: false });
      await settle();
      expect(isLeavingQuestioned()).toBeFalse();
      await play(tab, 2);
      tab.game.reset();
      await settle();
      expect(isLeavingQuestioned()).toBeTrue();
    });

    it('asks before leaving after a win that was not saved, also in the next game', async () => {
      const storage = new MemoryStorage();
      const tab = open(storage);
      storage.isFull = true;
      tab.game.start();
      tab.play('AB AC BC');
      await settle();
      expect(isLeavingQuestioned()).toBeTrue();
      tab.game.reset();
      await settle();
      expect(isLeavingQuestioned()).toBeTrue();
      storage.isFull = false;
      expect(isLeavingQuestioned()).toBeFalse();
    });
  });

  it('is not displaced by a game with no moves or a won one, but is erased by Close', async () => {
    const storage = new MemoryStorage(version1);
    const { game, play, replaced } = open(storage);
    game.start();
    game.reset();
    game.start();
    play('AB AC BC');
    game.reset();
    await settle();
    expect(storage.getItem('hanoi:replaced')).toBe(version1['hanoi:replaced']);
    game.close();
    await settle();
    expect([replaced.canBringBack(), storage.length]).toEqual([false, 0]);
  });
});
