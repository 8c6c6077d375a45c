import type { HanoiStorage } from 'ngx-hanoi';

export class MemoryStorage implements HanoiStorage {
  readonly items = new Map<string, string>();
  isFull = false;
  charactersWritten = 0;

  constructor(items: Record<string, string> = {}) {
    Object.entries(items).forEach(([key, value]) => this.items.set(key, value));
  }

  get length() {
    return this.items.size;
  }

  key(index: number) {
    return [...this.items.keys()][index] ?? null;
  }

  getItem(key: string) {
    return this.items.get(key) ?? null;
  }

  setItem(key: string, value: string) {
    if (this.isFull) throw new DOMException('Full', 'QuotaExceededError');
    this.charactersWritten += value.length;
    this.items.set(key, value);
  }

  removeItem(key: string) {
    this.items.delete(key);
  }
}
