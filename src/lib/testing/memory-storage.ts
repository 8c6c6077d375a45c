import type { Provider } from '@angular/core';
import { HANOI_STORAGE, type HanoiStorage } from 'ngx-hanoi';

/**
 * Saves games in memory instead of `localStorage`, so that tests do not share saves. Each `TestBed`
 * gets a new storage, which starts with `items`. Inject `HANOI_STORAGE` to read it.
 */
export function provideHanoiMemoryStorage(items: Readonly<Record<string, string>> = {}): Provider {
  const create = (): HanoiStorage => {
    const stored = new Map(Object.entries(items));
    return {
      getItem: (key) => stored.get(key) ?? null,
      setItem: (key, value) => void stored.set(key, value),
      removeItem: (key) => void stored.delete(key),
      key: (index) => [...stored.keys()][index] ?? null,
      get length(): number {
        return stored.size;
      },
    };
  };
  return { provide: HANOI_STORAGE, useFactory: create };
}
