import type { HanoiStorage } from 'ngx-hanoi';

export class MemoryStorage implements HanoiStorage {
  readonly items = new Map<string, string>();
  isFull = false;
  /** How many characters it holds, keys included. */
  quota = Infinity;
  charactersWritten = 0;

  constructor(items: Record<string, string> = {}) {
    Object.entries(items).forEach(([key, value]) => this.items.set(key, value));
  }

  get length() {
    return this.items.size;
  }

  get size() {
    return [...this.items].reduce((sum, [key, value]) => sum + key.length + value.length, 0);
  }

  key(index: number) {
    return [...this.items.keys()][index] ?? null;
  }

  getItem(key: string) {
    return this.items.get(key) ?? null;
  }

  setItem(key: string, value: string) {
    const growth = value.length - (this.items.get(key)?.length ?? -key.length);
    if (this.isFull || this.size + growth > this.quota)
      throw new DOMException('Full', 'QuotaExceededError');
    this.charactersWritten += value.length;
    this.items.set(key, value);
  }

  removeItem(key: string) {
    this.items.delete(key);
  }
}
