import { DestroyRef, inject, Injectable, InjectionToken, Injector } from '@angular/core';
import { Subject } from 'rxjs';
import * as v from 'valibot';
import { GameService } from '../../game/game-service';
import { HANOI_STORAGE, type HanoiStorage } from './hanoi-storage';

export const FORMAT_VERSION = 1;

/** Why something was not saved or not loaded. */
export type SaveProblem = 'cannot-save' | 'damaged' | 'newer';

/** The things that are saved, each on its own so that damage to one spares the others. */
export type SaveName = 'game' | 'records' | 'settings';

const OWN_NAME = /^(kept:\d+:)?(game(:\d+)?|records|settings)$/;
const NewerSchema = v.object({ version: v.pipe(v.number(), v.gtValue(FORMAT_VERSION)) });
const KEYS_IN_USE = new InjectionToken('KEYS_IN_USE', { factory: () => new Set<string>() });

/** One game's items in storage. Until it is opened, it reads nothing and writes nothing. */
@Injectable()
export class SaveStore {
  private readonly injector = inject(Injector);
  private readonly keysInUse = inject(KEYS_IN_USE);
  private readonly destroyRef = inject(DestroyRef);
  private readonly reported = new Set<SaveProblem>();
  /** Unreadable saves that there was no room to copy. They must stay where they are. */
  private readonly untouchable = new Set<string>();
  private found: HanoiStorage | undefined;
  private prefix: string | undefined;

  readonly opened$ = new Subject<void>();
  /** Each kind of problem, once. */
  readonly problems$ = new Subject<SaveProblem>();

  constructor() {
    inject(GameService).events$.subscribe(({ type }) => {
      if (type === 'closed') this.eraseAll();
    });
  }

  get isOpen(): boolean {
    return this.prefix !== undefined;
  }

  open(storageKey: string): void {
    if (this.isOpen) return;
    if (this.keysInUse.has(storageKey)) {
      console.warn(
        `ngx-hanoi: another game has the storageKey "${storageKey}"; this one will not save.`,
      );
      return;
    }
    this.keysInUse.add(storageKey);
    this.destroyRef.onDestroy(() => this.keysInUse.delete(storageKey));
    this.prefix = `${storageKey}:`;
    this.opened$.next();
  }

  /** The text of an item. A save's further parts are named like `game:0`. */
  text(name: string): string | null {
    return this.attempt(() => this.storage.getItem(this.prefix + name)) ?? null;
  }

  /** Decodes a save. If `decode` throws, the save is kept aside and counts as absent. */
  read<T>(name: SaveName, decode: (json: unknown) => T): T | undefined {
    const text = this.text(name);
    if (text === null) return undefined;
    let json: unknown;
    try {
      json = JSON.parse(text);
      return decode(json);
    } catch {
      this.keepAside(name);
      this.report(v.is(NewerSchema, json) ? 'newer' : 'damaged');
      return undefined;
    }
  }

  /** Whether the text was stored. */
  write(name: string, text: string): boolean {
    if (this.untouchable.has(name.split(':')[0])) return false;
    const stored = this.attempt(() => {
      this.storage.setItem(this.prefix + name, text);
      return true;
    });
    return stored ?? false;
  }

  /** Removes a save with all its parts. */
  remove(name: SaveName): void {
    if (!this.untouchable.has(name)) this.removeItems(this.partsOf(name));
  }

  /** Not injected up front: where storage is blocked, a host's factory for it throws. */
  private get storage(): HanoiStorage {
    return (this.found ??= this.injector.get(HANOI_STORAGE));
  }

  private eraseAll(): void {
    this.untouchable.clear();
    this.removeItems(this.names());
  }

  private keepAside(name: SaveName): void {
    if (this.untouchable.has(name)) return;
    const taken = this.names().map((own) => Number(/^kept:(\d+)/.exec(own)?.[1] ?? 0));
    const shelf = `kept:${Math.max(0, ...taken) + 1}:`;
    const parts = this.partsOf(name);
    if (parts.every((part) => this.write(shelf + part, this.text(part) ?? ''))) {
      this.removeItems(parts);
    } else {
      this.removeItems(parts.map((part) => shelf + part));
      this.untouchable.add(name);
    }
  }

  private partsOf(name: SaveName): string[] {
    return this.names().filter((own) => own.split(':')[0] === name);
  }

  private names(): string[] {
    const list = (prefix: string): string[] =>
      Array.from({ length: this.storage.length }, (_, index) => this.storage.key(index) ?? '')
        .filter((key) => key.startsWith(prefix))
        .map((key) => key.slice(prefix.length))
        .filter((name) => OWN_NAME.test(name));
    return this.attempt(list) ?? [];
  }

  private removeItems(names: readonly string[]): void {
    this.attempt((prefix) => names.forEach((name) => this.storage.removeItem(prefix + name)));
  }

  private attempt<T>(access: (prefix: string) => T): T | undefined {
    if (!this.prefix) return undefined;
    try {
      return access(this.prefix);
    } catch {
      this.report('cannot-save');
      return undefined;
    }
  }

  private report(problem: SaveProblem): void {
    if (this.reported.has(problem)) return;
    this.reported.add(problem);
    this.problems$.next(problem);
  }
}
