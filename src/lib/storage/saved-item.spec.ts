import { runInInjectionContext } from '@angular/core';
import { injectSavedItem, type HanoiItemFormat } from 'ngx-hanoi';
import * as v from 'valibot';
import { MemoryStorage } from '../../test-support/memory-storage';
import { openTab } from '../../test-support/open-game';

describe('injectSavedItem', () => {
  const KEY = 'k:item-notes';
  const NOTES: HanoiItemFormat<string[]> = {
    name: 'notes',
    version: 2,
    initial: [],
    parse: (value, version) => v.parse(v.array(v.string()), version === 1 ? [value] : value),
  };

  function open(storage: MemoryStorage, format = NOTES) {
    const { game, injector } = openTab({ storageKey: 'k' }, storage);
    const item = runInInjectionContext(injector, () => injectSavedItem(format));
    const add = (note: string) => item.update((notes) => [...notes, note]);
    return { game, notes: item.value, add };
  }

  it('saves its value with its version, and loads it again', () => {
    const storage = new MemoryStorage();
    const { notes, add } = open(storage);
    expect([notes(), storage.getItem(KEY)]).toEqual([[], null]);
    add('a');
    expect(storage.getItem(KEY)).toBe('{"version":2,"value":["a"]}');
    expect(open(storage).notes()).toEqual(['a']);
  });

  it('lets parse migrate an older version', () => {
    const storage = new MemoryStorage({ [KEY]: '{"version":1,"value":"old"}' });
    expect(open(storage).notes()).toEqual(['old']);
  });

  it("adds up two tabs' changes, and follows the other tab", () => {
    const storage = new MemoryStorage();
    const [one, other] = [open(storage), open(storage)];
    one.add('a');
    other.add('b');
    dispatchEvent(new StorageEvent('storage'));
    expect([one.notes(), other.notes()]).toEqual([
      ['a', 'b'],
      ['a', 'b'],
    ]);
  });

  it('holds changes while storage is full, and then saves each once', () => {
    const storage = new MemoryStorage();
    const { notes, add } = open(storage);
    storage.isFull = true;
    add('a');
    expect([notes(), storage.getItem(KEY)]).toEqual([['a'], null]);
    storage.isFull = false;
    add('b');
    expect(open(storage).notes()).toEqual(['a', 'b']);
  });

  for (const text of [
    '{"version":2,"val',
    '{"version":2,"value":[1]}',
    '{"version":3,"value":[]}',
  ]) {
    it(`keeps ${text} aside`, () => {
      const storage = new MemoryStorage({ [KEY]: text });
      const { notes, add } = open(storage);
      add('a');
      expect([notes(), storage.getItem('k:kept:1:item-notes')]).toEqual([['a'], text]);
    });
  }

  it('leaves alone what a newer version saves in another tab', () => {
    const storage = new MemoryStorage();
    const { add } = open(storage);
    storage.setItem(KEY, '{"version":3}');
    add('a');
    expect(storage.getItem(KEY)).toBe('{"version":3}');
  });

  it('is erased by Close', () => {
    const storage = new MemoryStorage();
    const { game, notes, add } = open(storage);
    add('a');
    game.close();
    expect([notes(), storage.length]).toEqual([[], 0]);
  });

  it('refuses a name that cannot be part of a key', () => {
    expect(() => open(new MemoryStorage(), { ...NOTES, name: '' })).toThrowError(RangeError);
  });
});
