import { TestBed } from '@angular/core/testing';
import { useFakeTime } from '../../test-support/fake-time';
import { towerMoves } from '../../test-support/graph';
import { MemoryStorage } from '../../test-support/memory-storage';
import { openGame, settle } from '../../test-support/open-game';
import version1 from '../../test-support/saves/version-1.json';
import { AFTER_FRAME } from '../game/after-frame';

describe('saving', () => {
  const time = useFakeTime();
  const open = (storage: MemoryStorage) => openGame({ storageKey: 'hanoi' }, storage);

  it('opens a save of format version 1 whole', () => {
    const { game, records, preferences } = open(new MemoryStorage(version1));
    expect<unknown>([
      game.position(),
      game.phase(),
      game.playTime(),
      game.assisted(),
      game.winRule(),
    ]).toEqual(['CCAACBAA', 'paused', 103_000, true, 'B-or-C']);
    expect(game.history()[0]).toEqual({
      number: 1,
      disk: 1,
      from: 'A',
      to: 'B',
      time: 500,
      input: 'keys',
      reversed: false,
    });
    expect([game.moveCount(), game.history().at(-1)?.time, game.canRedo()]).toEqual([
      205,
      102_500,
      false,
    ]);
    expect([records.best(), preferences.speed(), preferences.letterKeys()]).toEqual([
      187_250,
      8,
      false,
    ]);
    game.start();
    expect(game.redo().ok).toBeTrue();
    game.newGame({ disks: 4, winRule: 'C' });
    expect(records.best()).toBe(12_345);
  });

  it('restores a game paused, with its moves, times and inputs', async () => {
    const storage = new MemoryStorage();
    const first = open(storage);
    first.game.newGame({ disks: 9 });
    first.solver.step();
    for (const move of towerMoves(9).slice(1, 450)) {
      time.stall(7);
      first.play(move);
      await settle();
    }
    first.game.undo();
    time.stall(500);
    const before = structuredClone(first.game.snapshot());
    first.destroy();
    time.stall(60_000);

    const { game } = open(storage);
    expect(game.snapshot()).toEqual(before);
    expect(game.phase()).toBe('paused');
  });

  for (const type of ['pagehide', 'visibilitychange']) {
    it(`saves a move after its frame, or at ${type} if that comes first`, async () => {
      const storage = new MemoryStorage();
      const frames = { provide: AFTER_FRAME, useFactory: () => TestBed.inject(AFTER_FRAME) };
      const { game, play } = openGame({ storageKey: 'hanoi' }, storage, [frames]);
      spyOn(window, 'requestAnimationFrame');
      game.start();
      await settle();
      play('AB');
      await settle();
      expect(storage.getItem('hanoi:game')).toContain('"pegs":""');
      spyOnProperty(document, 'visibilityState').and.returnValue('hidden');
      (type === 'pagehide' ? window : document).dispatchEvent(new Event(type));
      await settle();
      expect(storage.getItem('hanoi:game')).toContain('"pegs":"AB"');
    });
  }

  it('writes no more for a late move than for an early one', async () => {
    const storage = new MemoryStorage();
    const { game, play } = open(storage);
    const costOf200 = async () => {
      storage.charactersWritten = 0;
      for (let pair = 0; pair < 100; pair++) {
        play('AB BA');
        await settle();
      }
      return storage.charactersWritten;
    };
    game.start();
    const early = await costOf200();
    for (let pair = 0; pair < 30_000; pair++) play('AB BA');
    await settle();
    expect(await costOf200()).toBeLessThan(early * 1.05);
  });

  it('puts the game aside on Reset and remembers the number of disks', async () => {
    const storage = new MemoryStorage(version1);
    const first = open(storage);
    first.game.newGame({ disks: 5 });
    await settle();
    first.destroy();
    expect([...storage.items.keys()].sort()).toEqual([
      'hanoi:records',
      'hanoi:replaced',
      'hanoi:replaced:0',
      'hanoi:settings',
    ]);
    const { game } = open(storage);
    expect<unknown>([game.position(), game.phase()]).toEqual(['AAAAA', 'ready']);
  });

  const head = version1['hanoi:game'];
  const unreadable: Record<string, Record<string, string>> = {
    'text cut short': { 'hanoi:game': head.slice(0, 40) },
    'the wrong shape': { 'hanoi:game': '[]' },
    'a damaged page': { 'hanoi:game:0': 'null' },
    'an illegal move': { 'hanoi:game:0': version1['hanoi:game:0'].replace('ABAC', 'ABAB') },
    'a newer version': { 'hanoi:game': head.replace('"version":1', '"version":3') },
  };
  for (const [name, damage] of Object.entries(unreadable)) {
    it(`keeps a game with ${name} aside, and keeps the records`, async () => {
      const saved = { ...version1, ...damage };
      const storage = new MemoryStorage(saved);
      const { game, records, play } = open(storage);
      expect([game.phase(), records.best()]).toEqual(['ready', 187_250]);
      game.start();
      play('AB');
      await settle();
      expect(storage.getItem('hanoi:kept:1:game')).toBe(saved['hanoi:game']);
      expect(storage.getItem('hanoi:kept:1:game:0')).toBe(saved['hanoi:game:0']);
      expect(storage.getItem('hanoi:game')).toContain('"pegs":"AB"');
    });
  }

  it('leaves a damaged save in place when there is no room to copy it', async () => {
    const storage = new MemoryStorage({ 'hanoi:game': '{oops' });
    storage.isFull = true;
    const { game, play } = open(storage);
    storage.isFull = false;
    game.start();
    play('AB');
    await settle();
    expect([...storage.items]).toEqual([['hanoi:game', '{oops']]);
  });

  it('catches up once a full storage has room again', async () => {
    const storage = new MemoryStorage();
    const first = open(storage);
    storage.isFull = true;
    first.game.start();
    for (let pair = 0; pair < 150; pair++) first.play('AB BA');
    await settle();
    storage.isFull = false;
    first.play('AC');
    await settle();
    first.destroy();
    expect(open(storage).game.moveCount()).toBe(301);
  });

  it('erases all of its own items on Close, and no others', async () => {
    const others = { 'hanoi:left:game': '1', hanoi2: '2', 'hanoi:notes': '3' };
    const storage = new MemoryStorage({ ...version1, 'hanoi:kept:1:game': 'x', ...others });
    const { game } = open(storage);
    game.close();
    game.reset();
    await settle();
    expect(Object.fromEntries(storage.items)).toEqual(others);
  });

  it('does not bring back, as it leaves, a game that another tab erased', async () => {
    const storage = new MemoryStorage();
    const tab = open(storage);
    tab.game.start();
    await settle();
    storage.items.clear();
    time.stall(100);
    tab.destroy();
    await settle();
    expect(storage.length).toBe(0);
  });

  it('saves nothing without a storage key', async () => {
    const storage = new MemoryStorage();
    const { game, play } = openGame({ disks: 2 }, storage);
    game.start();
    play('AB AC BC');
    await settle();
    expect(storage.length).toBe(0);
  });
});
