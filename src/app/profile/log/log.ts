import { isPlatformServer } from '@angular/common';
import {
  computed,
  DestroyRef,
  inject,
  Injectable,
  PLATFORM_ID,
  signal,
  type Signal,
} from '@angular/core';
import { takeUntilDestroyed, toObservable, toSignal } from '@angular/core/rxjs-interop';
import { injectSavedItem } from 'ngx-hanoi';
import { filter, fromEvent, startWith, Subject, switchMap } from 'rxjs';
import * as v from 'valibot';
import { isWin, keyOf, union, type Entry, type ModeName } from './entries';
import { LogConnection } from './log-connection';
import { addEntries, type LogDatabase } from './log-database';
import { OLD_NAME } from './old-names';

/**
 * The most characters that the queue holds while IndexedDB fails, so that `localStorage` still has
 * room for saved games.
 */
const QUEUE_SIZE = 300_000;
/**
 * How many of this tab's newest entries stay in memory, so that they show before the database is
 * read again.
 */
const LATEST_IN_MEMORY = 10;
const QueueSchema = v.array(v.looseObject({ at: v.number(), id: v.string() }));

type Topic = ModeName | 'lessons';

interface Query<Params, Result> {
  /** Read again only when entries of this kind change. By default, any change triggers a read. */
  readonly topic?: Topic;
  readonly params?: () => Params;
  readonly read: (database: LogDatabase, params: Params) => Promise<Result>;
}

/**
 * The player's wins and passed lessons. A new entry goes straight to a queue in `localStorage`, and
 * leaves the queue once IndexedDB has stored it, so that neither a reload nor a failed write loses
 * it.
 */
@Injectable({ providedIn: 'root' })
export class Log {
  private readonly connection = inject(LogConnection);
  private readonly isServer = isPlatformServer(inject(PLATFORM_ID));
  private readonly queue = injectSavedItem<readonly Entry[]>({
    name: 'unfiled',
    version: 1,
    initial: [],
    parse: (value) => v.parse(QueueSchema, value) as unknown as Entry[],
  });
  private readonly latest = signal<readonly Entry[]>([]);
  private readonly hasFailed = signal(false);
  private readonly changes$ = new Subject<readonly Topic[] | 'all'>();
  private readonly otherTabs = this.isServer ? undefined : new BroadcastChannel('hanoi-log');

  /** Entries that a database read may not include yet, oldest first. Merge them into each read. */
  readonly pending = computed(() =>
    union(this.connection.unmigrated(), this.latest(), this.queue.value()),
  );
  /** Whether IndexedDB is blocked, full or not answering. */
  readonly isFailing = computed(() => this.hasFailed() || this.connection.unmigrated().length > 0);

  constructor() {
    const { otherTabs } = this;
    if (!otherTabs) return;
    inject(DestroyRef).onDestroy(() => otherTabs.close());
    fromEvent(otherTabs, 'message').subscribe(() => {
      this.latest.set([]);
      this.changes$.next('all');
    });
    this.connection.closed$.subscribe(() => {
      this.latest.set([]);
      void this.flush().then(() => this.announce('all'));
    });
    // If a tab that runs an earlier release stores a result, migrate it.
    fromEvent<StorageEvent>(window, 'storage')
      .pipe(
        filter(
          ({ key, newValue }) => !!newValue && OLD_NAME.test(key?.replace(/^hanoi:/, '') ?? ''),
        ),
        takeUntilDestroyed(),
      )
      .subscribe(() => {
        this.connection.reset();
        void this.flush().then(() => this.changes$.next('all'));
      });
  }

  /**
   * Adds an entry, or updates the `deleted` flag of a stored run. Resolves to whether IndexedDB
   * stored it.
   */
  add(entry: Entry): Promise<boolean> {
    const others = (entries: readonly Entry[]): Entry[] =>
      entries.filter((other) => keyOf(other) !== keyOf(entry));
    this.latest.update((entries) => [...others(entries), entry].slice(-LATEST_IN_MEMORY));
    this.queue.update((entries) => [...others(entries), entry]);
    return this.flush([entry]);
  }

  /** Moves the queue into IndexedDB, and resolves to whether that worked. */
  async flush(added: readonly Entry[] = []): Promise<boolean> {
    let entries: readonly Entry[] = [];
    const isStored = await this.attempt(async (database) => {
      // Read the queue only after the database has opened, because Close may have emptied it
      // meanwhile.
      entries = union(
        added.filter((entry) => this.latest().includes(entry)),
        this.queue.latest(),
      );
      if (entries.length > 0) await addEntries(database, entries);
    });
    if (isStored && entries.length > 0) this.announce(entries.map(topicOf));
    // Do not write an empty queue: after Close, storage must stay empty.
    if (this.queue.latest().length === 0) return isStored;
    const stored = new Set(entries.map((entry) => JSON.stringify(entry)));
    this.queue.update((all) =>
      isStored ? all.filter((entry) => !stored.has(JSON.stringify(entry))) : entriesThatFit(all),
    );
    return isStored;
  }

  /**
   * Adds a backup's entries in one transaction. Resolves to the number of new games, or `undefined`
   * on failure.
   */
  async restore(entries: readonly Entry[]): Promise<number | undefined> {
    let added: number | undefined;
    // Reconnect, so that the migration also handles any old items that the backup has restored.
    this.connection.reset();
    await this.attempt(async (database) => {
      added = await (await this.connection.migration()).addToLog(database, entries);
    });
    this.announce('all');
    return added;
  }

  /** Reads the database once. Resolves to `null` if it cannot be read. */
  read<Result>(work: (database: LogDatabase) => Promise<Result>): Promise<Result | null> {
    return this.connection
      .openPromptly()
      .then(work)
      .catch(() => null);
  }

  /**
   * Reads the database now and after each change, in any tab. The value is `undefined` until the
   * first read ends, and `null` if the database cannot be read. Call it in an injection context.
   */
  watch<Result, Params = undefined>({
    topic,
    params,
    read,
  }: Query<Params, Result>): Signal<Result | null | undefined> {
    if (this.isServer) return signal(undefined);
    const changes$ = this.changes$.pipe(
      filter((topics) => !topic || topics === 'all' || topics.includes(topic)),
      startWith(null),
    );
    const readWith = (given: Params): Promise<Result | null> =>
      this.connection
        .open()
        .then((database) => read(database, given))
        .catch(() => null);
    return toSignal(
      toObservable(computed(() => params?.() as Params)).pipe(
        switchMap((given) => changes$.pipe(switchMap(() => readWith(given)))),
      ),
    );
  }

  private async attempt(work: (database: LogDatabase) => Promise<unknown>): Promise<boolean> {
    try {
      await work(await this.connection.openPromptly());
      this.hasFailed.set(false);
    } catch (error) {
      console.warn('The log cannot be stored.', error);
      this.hasFailed.set(true);
    }
    return !this.hasFailed();
  }

  private announce(topics: readonly Topic[] | 'all'): void {
    this.changes$.next(topics);
    try {
      this.otherTabs?.postMessage(null);
    } catch {
      // The channel is closed, because the app was destroyed during the write.
    }
  }
}

function topicOf(entry: Entry): Topic {
  return isWin(entry) ? entry.mode : 'lessons';
}

/**
 * The entries that fit in the queue. Lessons and daily wins come first, because stars and streaks
 * need all of them. The newest of the rest fill the remaining room.
 */
function entriesThatFit(entries: readonly Entry[]): Entry[] {
  const rank = (entry: Entry): number => Number(['lessons', 'daily'].includes(topicOf(entry)));
  let room = QUEUE_SIZE;
  const fits = (entry: Entry): boolean => {
    const size = JSON.stringify(entry).length;
    if (size > room) return false;
    room -= size;
    return true;
  };
  return union(
    entries.toSorted((one, other) => rank(other) - rank(one) || other.at - one.at).filter(fits),
  );
}
