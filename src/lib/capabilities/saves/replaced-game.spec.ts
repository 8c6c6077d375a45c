import { HanoiReplacedGame, type GameService } from 'ngx-hanoi';
import { useFakeTime } from '../../../test-support/fake-time';
import { MemoryStorage } from '../../../test-support/memory-storage';
import { openGame, settle } from '../../../test-support/open-game';
import version1 from '../../../test-support/saves/replaced-version-1.json';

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
