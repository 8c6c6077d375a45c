import { DestroyRef, inject, Injectable, Injector, runInInjectionContext } from '@angular/core';
import { LOAD_FAILURE_HANDLER } from '../../session/features';
import { StatusLine } from '../status/status-line';

/** Loads code on demand, and tells the player when that fails. */
@Injectable()
export class Loader {
  private readonly status = inject(StatusLine);
  private readonly handler = inject(LOAD_FAILURE_HANDLER, { self: true, optional: true });
  private readonly injector = inject(Injector);
  private readonly destroyRef = inject(DestroyRef);

  /** Gives `undefined` after a failure. Nothing of it is remembered, so the next call tries anew. */
  async load<T>(load: () => Promise<T>, retry?: () => void): Promise<T | undefined> {
    try {
      return await load();
    } catch (error) {
      console.warn('ngx-hanoi: loading failed.', error);
      const { handler } = this;
      if (this.destroyRef.destroyed) return undefined;
      if (handler) runInInjectionContext(this.injector, () => handler({ error, retry }));
      else this.status.say((intl) => intl.loadFailed, true);
      return undefined;
    }
  }
}
