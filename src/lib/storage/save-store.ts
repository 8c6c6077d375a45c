import {
  computed,
  DestroyRef,
  DOCUMENT,
  inject,
  Injectable,
  InjectionToken,
  Injector,
  signal,
} from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { defer, filter, fromEvent, merge, of, Subject, switchMap } from 'rxjs';
import * as v from 'valibot';
import { GameService } from '../game/game-service';
import { VERSIONS, type SaveName } from './formats';
import { HANOI_STORAGE, type HanoiStorage } from './hanoi-storage';

/** Why a save could not be opened. */
export type SaveProblem = 'damaged' | 'newer';

export type Item = readonly [name: string, text: string];

const OWN_NAME =
  /^(side-[\w-]+:)?(kept:\d+:)?((game|replaced)(:\d+)?|records|settings|item-[\w-]+)$/;
const VersionSchema = v.object({ version: v.number() });
export const KEYS_IN_USE = new InjectionToken('KEYS_IN_USE', { factory: () => new Set<string>() });

/** One game's items in storage. Until it is opened, it reads nothing and writes nothing. */
@Injectable()
export class SaveStore {
  private readonly injector = inject(Injector);
  private readonly keysInUse = inject(KEYS_IN_USE);
  private readonly destroyRef = inject(DestroyRef);
  private readonly document = inject(DOCUMENT);
  private readonly reported = new Set<SaveProblem>();
  private readonly readBefore = new Set<SaveName>();
  /** Unreadable saves that must stay where they are. */
  private readonly untouchable = new Set<string>();
  /** The saves that have failed, to be tried again. */
  private readonly owed = new Map<SaveName, () => boolean>();
  private readonly isOwing = signal(false);
  private readonly isBlocked = signal(false);
  private found: HanoiStorage | undefined;
  private prefix: string | undefined;

  readonly opened$ = new Subject<void>();
  /** Each kind of problem, once. */
  readonly problems$ = new Subject<SaveProblem>();
  /** Whether something is not saved that should be. */
  readonly isFailing = computed(() => this.isBlocked() || this.isOwing());
  /** Another tab may have written. A hidden tab catches up when it is shown. */
  readonly changedElsewhere$ = defer(() => (this.isOpen ? of(undefined) : this.opened$)).pipe(
    switchMap(() =>
      merge(
        fromEvent(this.document.defaultView as Window, 'storage'),
        fromEvent(this.document.defaultView as Window, 'pageshow'),
        fromEvent(this.document, 'visibilitychange'),
      ),
    ),
    filter(() => !this.document.hidden),
    takeUntilDestroyed(),
  );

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

  /** An item's text: `null` if there is none, `undefined` if storage cannot be read. */
  text(name: string): string | null | undefined {
    const text = this.attempt((prefix) => this.storage.getItem(prefix + name));
    this.isBlocked.set(this.isOpen && text === undefined);
    return text;
  }

  /** Decodes a save. If `decode` throws, the save is kept aside and counts as absent. */
  read<T>(name: SaveName, decode: (json: unknown) => T, version = VERSIONS[name]): T | undefined {
    const text = this.text(name);
    const isFirstRead = !this.readBefore.has(name);
    if (this.isOpen) this.readBefore.add(name);
    this.untouchable.delete(name);
    if (typeof text !== 'string') return undefined;
    let json: unknown;
    try {
      json = JSON.parse(text);
      return decode(json);
    } catch {
      const isNewer = v.is(VersionSchema, json) && json.version > version;
      // A newer save that has only just appeared is in use by another tab.
      if (isNewer && !isFirstRead) this.untouchable.add(name);
      else this.keepAside(name);
      this.report(isNewer ? 'newer' : 'damaged');
      return undefined;
    }
  }

  /** Runs `save`, which says whether it succeeded. If not, it runs again with each later save. */
  keep(name: SaveName, save: () => boolean): void {
    if (!this.isOpen) return;
    this.owed.set(name, save);
    for (const [owedName, retry] of [...this.owed]) if (retry()) this.owed.delete(owedName);
    this.isOwing.set(this.owed.size > 0);
  }

  /** Gives up a failed save that is no longer wanted. */
  forgive(name: SaveName): void {
    this.owed.delete(name);
    this.isOwing.set(this.owed.size > 0);
  }

  /** Whether the text was stored. */
  write(name: string, text: string): boolean {
    if (this.untouchable.has(name.split(':')[0])) return false;
    const stored = this.attempt((prefix) => {
      this.storage.setItem(prefix + name, text);
      return true;
    });
    return stored ?? false;
  }

  /** Stores all of the items or, if one is refused, puts back what was there. */
  writeAll(...batches: Iterable<Item>[]): boolean {
    const overwritten: [name: string, text: string | null | undefined][] = [];
    for (const batch of batches) {
      for (const [name, text] of batch) {
        const before = this.text(name);
        if (!this.write(name, text)) {
          // Backwards, so that each step returns to a state that had room.
          for (const [part, old] of overwritten.reverse()) {
            if (typeof old === 'string') this.write(part, old);
            else this.removeItems([part]);
          }
          return false;
        }
        overwritten.push([name, before]);
      }
    }
    return true;
  }

  /** Removes a save with its further parts, which are named like `game:0`, but for those spared. */
  remove(name: SaveName, spared: readonly string[]): void {
    if (this.untouchable.has(name)) return;
    this.removeItems(this.partsOf(name).filter((part) => !spared.includes(part)));
  }

  /** Not injected up front: where storage is blocked, a host's factory for it throws. */
  private get storage(): HanoiStorage {
    return (this.found ??= this.injector.get(HANOI_STORAGE));
  }

  private eraseAll(): void {
    this.untouchable.clear();
    this.owed.clear();
    this.isOwing.set(false);
    this.removeItems(this.names());
  }

  private keepAside(name: SaveName): void {
    const taken = this.names().map((own) => Number(/^kept:(\d+)/.exec(own)?.[1] ?? 0));
    const shelf = `kept:${Math.max(0, ...taken) + 1}:`;
    const parts = this.partsOf(name);
    const copies = parts.map((part): Item => [shelf + part, this.text(part) ?? '']);
    if (this.writeAll(copies)) this.removeItems(parts);
    else this.untouchable.add(name);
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
    // A head goes before its pages, so that another tab never finds it without them.
    this.attempt((prefix) =>
      [...names].sort().forEach((name) => this.storage.removeItem(prefix + name)),
    );
  }

  private attempt<T>(access: (prefix: string) => T): T | undefined {
    if (!this.prefix) return undefined;
    try {
      return access(this.prefix);
    } catch {
      return undefined;
    }
  }

  private report(problem: SaveProblem): void {
    if (this.reported.has(problem)) return;
    this.reported.add(problem);
    this.problems$.next(problem);
  }
}
