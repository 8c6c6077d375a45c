import { Injectable } from '@angular/core';
import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import { DatabaseConnection } from '../../shared/database-connection';
import { doneCountOf, joinSitting, type LocalSitting, type Sitting } from './sitting';

interface Schema extends DBSchema {
  /** Sittings with only their ended trials, under the same keys as in `localStorage`. */
  sittings: { key: string; value: Sitting };
}

/**
 * Stores the ended trials of every sitting. They are research data, so the player's Close does not
 * erase them.
 */
@Injectable({ providedIn: 'root' })
export class SittingDatabase {
  private readonly connection = new DatabaseConnection<IDBPDatabase<Schema>>(() =>
    openDB<Schema>('hanoi-sittings', 1, {
      upgrade: (database) => void database.createObjectStore('sittings'),
      blocking: (): void => this.connection.close(),
      terminated: (): void => this.connection.close(),
    }),
  );

  async readAll(): Promise<Map<string, Sitting>> {
    const { store } = (await this.connection.open()).transaction('sittings');
    const [keys, sittings] = await Promise.all([store.getAllKeys(), store.getAll()]);
    return new Map(keys.map((key, at) => [key, sittings[at]]));
  }

  /**
   * Adds a sitting's newly ended trials, and resolves to the stored sitting. A stored trial never
   * changes. `latest` is called inside the transaction, so that a sitting that was just erased is
   * not stored again.
   */
  async add(key: string, latest: () => LocalSitting | null): Promise<Sitting | undefined> {
    // Strict durability, because the caller then removes the trials from `localStorage`.
    const { store, done } = (await this.connection.open()).transaction('sittings', 'readwrite', {
      durability: 'strict',
    });
    const write = async (): Promise<Sitting | undefined> => {
      const stored = await store.get(key);
      const whole = joinSitting(stored, latest());
      if (!whole || doneCountOf(whole) <= (stored?.trials.length ?? 0)) return stored;
      const ended = { ...whole, trials: whole.trials.filter(({ outcome }) => outcome) };
      await store.put(ended, key);
      return ended;
    };
    return (await Promise.all([write(), done]))[0];
  }

  async erase(key: string): Promise<void> {
    await (await this.connection.open()).delete('sittings', key);
  }
}
