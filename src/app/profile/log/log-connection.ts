import { inject, Injectable, Injector, signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { GameService, HanoiStorageArea } from 'ngx-hanoi';
import { filter, Subject } from 'rxjs';
import { DatabaseConnection, withTimeout } from '../../shared/database-connection';
import { ProfileStorage } from '../profile-storage';
import type { Entry } from './entries';
import { eraseLog, openLog, type LogDatabase } from './log-database';
import type { Migration } from './migration';
import { hasOldCopy, OLD_NAME } from './old-names';

const OPEN_TIMEOUT_MS = 8000;

/**
 * Opens the log's database and runs the migration. If a crash has brought back data that Close
 * erased (see `ProfileStorage`), it erases that data again.
 */
@Injectable({ providedIn: 'root' })
export class LogConnection {
  private readonly injector = inject(Injector);
  private readonly area = inject(HanoiStorageArea);
  private readonly storage = inject(ProfileStorage);
  private readonly unstored = signal<readonly Entry[]>([]);
  private readonly connection = new DatabaseConnection(() => this.connect());
  /**
   * The profile id when this tab opened. Close marks it as erased too, because a crash can restore
   * it even after a newer id has replaced it.
   */
  private firstId = this.storage.id;
  private isRepeatingClose = false;

  /**
   * Results of earlier releases that could not be moved to IndexedDB. They stay in `localStorage`.
   */
  readonly unmigrated = this.unstored.asReadonly();
  /** Emits when the player closes the game in this tab, which erases the log. */
  readonly closed$ = new Subject<void>();

  constructor() {
    this.area.erased$
      .pipe(
        filter(() => !this.isRepeatingClose),
        takeUntilDestroyed(),
      )
      .subscribe(() => this.erase());
  }

  /** Resolves once the log is ready to be read, however long that takes. */
  open(): Promise<LogDatabase> {
    return this.connection.open();
  }

  /** Like `open`, but rejects after a timeout. */
  openPromptly(): Promise<LogDatabase> {
    return withTimeout(this.open(), OPEN_TIMEOUT_MS);
  }

  /** Closes the connection, so that the next `open` runs the migration again. */
  reset(): void {
    this.connection.close();
  }

  async migration(): Promise<Migration> {
    return this.injector.get((await import('./migration')).Migration);
  }

  private async connect(): Promise<LogDatabase> {
    const id = this.storage.id;
    const database = await openLog(() => this.connection.close()).catch(async (error: unknown) => {
      if (this.hasOldItems()) this.unstored.set((await this.migration()).readItems());
      throw error;
    });
    const [flags, hasCopy] = await Promise.all([database.getAllKeys('flags'), hasOldCopy()]);
    if (id !== undefined && flags.includes(`closed:${id}`)) this.repeatClose();
    if (hasCopy || flags.includes('unmigrated') || this.hasOldItems()) {
      const migration = await this.migration();
      if (await migration.wasClosed()) this.repeatClose();
      this.unstored.set(await migration.run(database, !id));
    }
    return database;
  }

  private hasOldItems(): boolean {
    return this.area.names().some((name) => OLD_NAME.test(name));
  }

  /**
   * Erases `localStorage` again after a crash undid Close. The log is left alone, because its
   * entries were added after that Close.
   */
  private repeatClose(): void {
    const game = this.injector.get(GameService);
    this.isRepeatingClose = true;
    game.close();
    this.isRepeatingClose = false;
    this.storage.removeId();
    game.reset();
  }

  private erase(): void {
    const ids = [this.firstId, this.storage.id].filter((id) => id !== undefined);
    this.firstId = undefined;
    this.storage.removeId();
    this.unstored.set([]);
    this.open()
      .then((database) => Promise.all([eraseLog(database, ids), this.eraseOldCopy()]))
      .catch(console.warn);
    this.closed$.next();
  }

  private async eraseOldCopy(): Promise<void> {
    if (await hasOldCopy()) await (await this.migration()).deleteCopy();
  }
}
