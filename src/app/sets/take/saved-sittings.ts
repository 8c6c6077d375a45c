import {
  computed,
  DestroyRef,
  inject,
  Injectable,
  Injector,
  runInInjectionContext,
  signal,
} from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { HanoiSavedGames, HanoiStorageArea, type HanoiSavedItem } from 'ngx-hanoi';
import { fromEvent, merge } from 'rxjs';
import { Log } from '../../profile/log/log';
import { hasOldCopy } from '../../profile/log/old-names';
import { ANY_RULES } from '../../profile/saved-games';
import { withTimeout } from '../../shared/database-connection';
import type { PuzzleSet } from '../puzzle-set';
import {
  isComplete,
  LOCAL_SITTING,
  SITTINGS_KEY,
  joinSitting,
  type LocalSitting,
  type Sitting,
} from './sitting';
import { SittingDatabase } from './sitting-database';
import { sittingFile } from './sitting-file';

/**
 * Matches a sitting's item, and captures `SET_ID:SITTING_ID`. Older sittings have only `SET_ID`.
 */
const ITEM = /^(\w+(?::\w+)?):item-sitting$/;
const READ_TIMEOUT_MS = 4000;

export interface SavedSitting {
  readonly key: string;
  readonly sitting: Sitting;
}

/**
 * A sitting's items in `localStorage`. The storage area outlives the sitting's game, so that it can
 * still retry failed writes.
 */
interface LocalSave {
  readonly area: HanoiStorageArea;
  readonly item: HanoiSavedItem<LocalSitting | null>;
}

/** A sitting's key and its new value in the database, which is `undefined` once it is erased. */
type Change = readonly [key: string, sitting: Sitting | undefined];

/**
 * Every sitting in this browser. A trial stays in `localStorage` until it has ended and the
 * database has stored it. Trials from earlier releases move to the database in the same way. Inject
 * this only in a browser.
 */
@Injectable({ providedIn: 'root' })
export class SavedSittings {
  private readonly injector = inject(Injector);
  private readonly database = inject(SittingDatabase);
  private readonly log = inject(Log);
  private readonly index = new HanoiStorageArea();
  private readonly otherTabs = new BroadcastChannel('hanoi-sittings');
  private readonly localSaves = signal<ReadonlyMap<string, LocalSave>>(new Map());
  private readonly stored = signal<ReadonlyMap<string, Sitting>>(new Map());
  private readonly foundDamaged = signal(false);
  private readonly isLoaded = signal(false);
  private readonly hasReadFailed = signal(false);

  /** Newest first. It is empty until `loaded` has resolved. */
  readonly all = computed(() =>
    [...new Set(this.isLoaded() ? [...this.stored().keys(), ...this.localSaves().keys()] : [])]
      .flatMap((key): SavedSitting | [] => {
        const sitting = joinSitting(
          this.stored().get(key),
          this.localSaves().get(key)?.item.value(),
        );
        return sitting ? { key, sitting } : [];
      })
      .sort((one, other) => (one.sitting.id < other.sitting.id ? 1 : -1)),
  );
  /** The keys of the sittings that have a failed write. */
  readonly unsaved = computed(() =>
    [...this.localSaves()].flatMap(([key, { area }]) => (area.isFailing() ? key : [])),
  );
  /** Whether a sitting was found damaged in this visit. */
  readonly hasDamaged = this.foundDamaged.asReadonly();
  /** Whether the database is blocked or not answering. */
  readonly isUnreadable = this.hasReadFailed.asReadonly();
  readonly loaded: Promise<void>;

  constructor() {
    inject(DestroyRef).onDestroy(() => this.otherTabs.close());
    fromEvent<MessageEvent<Change>>(this.otherTabs, 'message').subscribe(({ data }) =>
      this.applyChange(data),
    );
    merge(fromEvent(window, 'storage'), fromEvent(window, 'pageshow'))
      .pipe(takeUntilDestroyed())
      .subscribe(() => this.isLoaded() && this.findLocalSaves());
    this.index.open(SITTINGS_KEY, { names: ITEM });
    this.loaded = this.load();
  }

  /** Where the sitting's game is saved. */
  areaOf(key: string): HanoiStorageArea {
    return this.localSaveOf(key).area;
  }

  /** Reads a sitting again, including changes that another tab has just saved. */
  latest(key: string): Sitting | undefined {
    return joinSitting(this.stored().get(key), this.localSaves().get(key)?.item.latest());
  }

  save(key: string, sitting: Sitting): void {
    this.saveLocally(key, sitting);
    void this.moveToDatabase(key);
  }

  /** The results file so far, including the trial in progress. */
  fileOf({ key, sitting }: SavedSitting, set: PuzzleSet): File {
    const area = this.localSaves().get(key)?.area;
    return sittingFile(set, sitting, area && new HanoiSavedGames(area, ANY_RULES).read(''));
  }

  async erase(key: string): Promise<void> {
    this.areaOf(key).erase();
    await this.database.erase(key).then(() => this.announce([key, undefined]), console.warn);
  }

  /** Removes the items that a destroyed game left, if its sitting has been finished or erased. */
  removeLeftovers(key: string): void {
    const { area, item } = this.localSaveOf(key);
    if (!item.latest() && area.text(LOCAL_SITTING.name) === null) area.erase();
  }

  private async load(): Promise<void> {
    const read = async (): Promise<void> => {
      // After a crash, 0.3's copy of `localStorage` may have later trials. Opening the log restores
      // them.
      if (await hasOldCopy()) await this.log.flush();
      for (const change of await this.database.readAll()) this.applyChange(change);
      this.hasReadFailed.set(false);
    };
    await withTimeout(read(), READ_TIMEOUT_MS).catch(() => this.hasReadFailed.set(true));
    this.findLocalSaves();
    this.isLoaded.set(true);
  }

  private findLocalSaves(): void {
    for (const name of this.index.names()) {
      const key = `${SITTINGS_KEY}:${name.replace(ITEM, '$1')}`;
      if (this.localSaves().has(key)) continue;
      // The item exists, so an empty value means that it is damaged.
      if (!this.localSaveOf(key).item.latest()) this.foundDamaged.set(true);
      void this.moveToDatabase(key);
    }
  }

  private localSaveOf(key: string): LocalSave {
    const known = this.localSaves().get(key);
    if (known) return known;
    const area = runInInjectionContext(this.injector, () => new HanoiStorageArea());
    area.open(key);
    const local = { area, item: area.item(LOCAL_SITTING) };
    this.localSaves.update((localSaves) => new Map(localSaves).set(key, local));
    return local;
  }

  /** Moves the ended trials to the database. If it refuses, they stay until the next attempt. */
  private async moveToDatabase(key: string): Promise<void> {
    const { area, item } = this.localSaveOf(key);
    if (!item.latest()?.trials.some(({ outcome }) => outcome)) return;
    const stored = await this.database.add(key, () => item.latest()).catch(() => undefined);
    if (!stored) return;
    this.announce([key, stored]);
    const sitting = item.latest() && this.latest(key);
    if (sitting && isComplete(stored)) area.erase();
    else if (sitting) this.saveLocally(key, sitting);
  }

  private saveLocally(key: string, sitting: Sitting): void {
    const filed = this.stored().get(key)?.trials.length ?? 0;
    this.localSaveOf(key).item.set({ ...sitting, filed, trials: sitting.trials.slice(filed) });
  }

  private announce(change: Change): void {
    this.applyChange(change);
    try {
      this.otherTabs.postMessage(change);
    } catch {
      // The channel is closed, because the app was destroyed during the write.
    }
  }

  private applyChange([key, sitting]: Change): void {
    const stored = new Map(this.stored());
    if (!sitting) stored.delete(key);
    // Messages from two tabs can arrive in either order, so take only the one with more trials.
    else if (sitting.trials.length > (stored.get(key)?.trials.length ?? 0))
      stored.set(key, sitting);
    this.stored.set(stored);
  }
}
