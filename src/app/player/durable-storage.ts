import { Injectable } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { deleteDB, type DBSchema, type IDBPDatabase } from 'idb';
import type { HanoiStorage } from 'ngx-hanoi';
import { asapScheduler, auditTime, Subject } from 'rxjs';
import { withDatabase } from './database';

interface Schema extends DBSchema {
  copy: { key: 'latest'; value: { stamp: number; entries: Record<string, string> } };
}

const DATABASE = 'hanoi-copy';
/** Names the copy that `localStorage` is at least as new as. */
const STAMP_KEY = 'hanoi-stamp';
const OWN_KEY = /^hanoi(-sitting)?:/;
/** These change at every move, which is too often to copy. */
const GAME_KEY = /:(game|replaced)(:\d+)?$/;
/** Lets the frame that shows a win go first. */
const COPY_AFTER_MS = 100;

/**
 * `localStorage`, with a copy in IndexedDB. Chromium puts the first on disk up to a minute late and the
 * second at once, so whatever is finished is copied, and comes back after the browser has died.
 */
@Injectable({ providedIn: 'root' })
export class DurableStorage implements HanoiStorage {
  private readonly changes$ = new Subject<void>();
  private recovered: Promise<unknown> = Promise.resolve();

  constructor() {
    this.changes$
      .pipe(auditTime(COPY_AFTER_MS), takeUntilDestroyed())
      .subscribe(() => void this.recovered.then(copy).catch(console.warn));
    // Not later, or a tab that closed straight after Close would leave the copy to come back.
    this.changes$.pipe(auditTime(0, asapScheduler), takeUntilDestroyed()).subscribe(() => {
      if (ownKeys().length === 0) emptyCopy().catch(console.warn);
    });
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
    if (!GAME_KEY.test(key)) this.changes$.next();
  }

  removeItem(key: string): void {
    localStorage.removeItem(key);
    if (!GAME_KEY.test(key) || ownKeys().length === 0) this.changes$.next();
  }

  /** Puts the copy back if `localStorage` has lost what was written last. */
  recover(): Promise<unknown> {
    return (this.recovered = putBack().catch(console.warn));
  }
}

function ownKeys(): string[] {
  return Object.keys(localStorage).filter((key) => OWN_KEY.test(key));
}

function storedStamp(): number {
  return Number(localStorage.getItem(STAMP_KEY)) || 0;
}

function nextStamp(): number {
  return Math.max(Date.now(), storedStamp() + 1);
}

async function copy(): Promise<void> {
  const entries = Object.fromEntries(
    ownKeys().map((key) => [key, localStorage.getItem(key) ?? '']),
  );
  if (Object.keys(entries).length === 0) return;
  const stamp = nextStamp();
  // First: if this is refused, a copy would later be taken for the newer of the two.
  localStorage.setItem(STAMP_KEY, `${stamp}`);
  await withCopy((database) => database.put('copy', { stamp, entries }, 'latest'));
}

/** An empty copy stays, since a crash could undo the erasing as it could any other change. */
async function emptyCopy(): Promise<void> {
  const stamp = nextStamp();
  localStorage.removeItem(STAMP_KEY);
  // One request, which the browser carries out even if the tab closes now.
  await deleteDB(DATABASE);
  await withCopy((database) => database.put('copy', { stamp, entries: {} }, 'latest'));
}

async function putBack(): Promise<void> {
  // Opening it would create it, which a first visit should not wait for.
  if (!(await indexedDB.databases()).some(({ name }) => name === DATABASE)) return;
  const latest = await withCopy((database) => database.get('copy', 'latest'));
  if (!latest || latest.stamp <= storedStamp()) return;
  const isEmpty = Object.keys(latest.entries).length === 0;
  // Erasing takes the stamp too, so what has none was stored since.
  if (isEmpty && !storedStamp()) return;
  for (const key of ownKeys()) if (!(key in latest.entries)) localStorage.removeItem(key);
  for (const [key, text] of Object.entries(latest.entries)) localStorage.setItem(key, text);
  if (isEmpty) localStorage.removeItem(STAMP_KEY);
  else localStorage.setItem(STAMP_KEY, `${latest.stamp}`);
}

function withCopy<T>(work: (database: IDBPDatabase<Schema>) => Promise<T>): Promise<T> {
  return withDatabase(DATABASE, (database) => database.createObjectStore('copy'), work);
}
