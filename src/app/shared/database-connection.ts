import { DestroyRef, inject } from '@angular/core';
import { firstValueFrom, from, timeout } from 'rxjs';

/** Opens an IndexedDB database at first use, and again after it has failed or closed. Create it in an injection context. */
export class DatabaseConnection<Database extends { close(): void }> {
  private readonly destroyRef = inject(DestroyRef);
  private opening: Promise<Database> | undefined;

  constructor(private readonly connect: () => Promise<Database>) {
    this.destroyRef.onDestroy(() => this.close());
  }

  open(): Promise<Database> {
    // Work that outlives the app must not open a connection that nothing would close.
    if (this.destroyRef.destroyed) return Promise.reject(new Error('The app has been destroyed.'));
    return (this.opening ??= this.connect().catch((error: unknown) => {
      this.opening = undefined;
      throw error;
    }));
  }

  close(): void {
    this.opening?.then(
      (database) => database.close(),
      () => undefined,
    );
    this.opening = undefined;
  }
}

/** Rejects after `ms`, because a browser may never answer a request to open a database. */
export function withTimeout<T>(request: Promise<T>, ms: number): Promise<T> {
  return firstValueFrom(from(request).pipe(timeout(ms)));
}
