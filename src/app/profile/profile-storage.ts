import { Injectable } from '@angular/core';
import type { HanoiStorage } from 'ngx-hanoi';

export const STORAGE_KEY = 'hanoi';
const ID_KEY = 'hanoi-profile';

/**
 * `localStorage`, with a random id stored beside the player's items. Chromium writes to disk up to
 * a minute late, so a crash can undo a Close. The log records each erased id, so that the app can
 * recognise those items and erase them again.
 */
@Injectable({ providedIn: 'root' })
export class ProfileStorage implements HanoiStorage {
  /** The keys that this tab has written. */
  readonly written = new Set<string>();

  /**
   * The id, or `''` for the items of a release that wrote none. `undefined` if storage is empty or
   * blocked.
   */
  get id(): string | undefined {
    try {
      return (
        localStorage.getItem(ID_KEY) ??
        (Object.keys(localStorage).some(isProfileKey) ? '' : undefined)
      );
    } catch {
      return undefined;
    }
  }

  get length(): number {
    return localStorage.length;
  }

  key(index: number): string | null {
    return localStorage.key(index);
  }

  getItem(key: string): string | null {
    return localStorage.getItem(key);
  }

  setItem(key: string, value: string): void {
    localStorage.setItem(key, value);
    this.written.add(key);
    if (!isProfileKey(key) || localStorage.getItem(ID_KEY)) return;
    try {
      localStorage.setItem(ID_KEY, Math.random().toString(36).slice(2));
    } catch {
      // Only the id failed to store. The next write tries again.
    }
  }

  removeItem(key: string): void {
    localStorage.removeItem(key);
  }

  removeId(): void {
    if (this.id) localStorage.removeItem(ID_KEY);
  }
}

function isProfileKey(key: string): boolean {
  return key.startsWith(`${STORAGE_KEY}:`);
}
