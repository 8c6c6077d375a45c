import { computed, inject, signal, untracked, type Signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { merge } from 'rxjs';
import * as v from 'valibot';
import { GameService } from '../game/game-service';
import { checkName } from './formats';
import { SaveStore } from './save-store';

/** Describes something of a host's own that is saved with a game. */
export interface HanoiItemFormat<T> {
  /** Letters, digits and hyphens. */
  readonly name: string;
  /** Raise it when the value's meaning changes. A newer item is never overwritten. */
  readonly version: number;
  /** The value while nothing is saved. */
  readonly initial: T;
  /** Checks, and if need be migrates, what was saved. If it throws, the item is kept aside. */
  readonly parse: (value: unknown, version: number) => T;
}

export interface HanoiSavedItem<T> {
  readonly value: Signal<T>;
  /** `change` is applied to what is stored at the time, so that two tabs' changes add up. */
  update(change: (value: T) => T): void;
}

/**
 * A value that is saved as the game's own items are: it loads after the first render, follows other
 * tabs, shows the warning while it cannot be saved, and is erased by Close.
 */
export function injectSavedItem<T>(format: HanoiItemFormat<T>): HanoiSavedItem<T> {
  const store = inject(SaveStore);
  const name = `item-${checkName(format.name)}` as const;
  const ItemSchema = v.object({
    version: v.pipe(v.number(), v.maxValue(format.version)),
    value: v.unknown(),
  });
  const decode = (json: unknown): T => {
    const item = v.parse(ItemSchema, json);
    return format.parse(item.value, item.version);
  };

  const read = (): T => untracked(() => store.read(name, decode, format.version)) ?? format.initial;
  const stored = signal(read());
  const unsaved = signal<((value: T) => T)[]>([]);
  const value = computed(() => unsaved().reduce((sum, change) => change(sum), stored()));
  const save = (): boolean => {
    stored.set(read());
    const changed = untracked(value);
    if (!store.write(name, JSON.stringify({ version: format.version, value: changed })))
      return false;
    stored.set(changed);
    unsaved.set([]);
    return true;
  };

  merge(store.opened$, store.changedElsewhere$)
    .pipe(takeUntilDestroyed())
    .subscribe(() => stored.set(read()));
  inject(GameService)
    .events$.pipe(takeUntilDestroyed())
    .subscribe(({ type }) => {
      if (type !== 'closed') return;
      stored.set(format.initial);
      unsaved.set([]);
    });
  return {
    value,
    update(change): void {
      unsaved.update((changes) => [...changes, change]);
      store.keep(name, save);
    },
  };
}
