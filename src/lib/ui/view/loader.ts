import { DestroyRef, inject, Injectable, Injector, runInInjectionContext } from '@angular/core';
import { LOAD_FAILURE_HANDLER } from '../../session/tokens';
import { HanoiStatusLine } from '../status/status-line';

/** Loads code on demand, and tells the player when that fails. */
@Injectable()
export class HanoiLoader {
  private readonly status = inject(HanoiStatusLine);
  private readonly handler = inject(LOAD_FAILURE_HANDLER, { optional: true });
  private readonly injector = inject(Injector);
  private readonly destroyRef = inject(DestroyRef);
  private readonly awaitingSuccess: (() => void)[] = [];

  /**
   * Runs `load`, and resolves to `undefined` if it fails. Failures are not cached, so the next call
   * tries again.
   */
  async load<T>(load: () => Promise<T>, retry?: () => void): Promise<T | undefined> {
    try {
      const code = await load();
      this.awaitingSuccess.splice(0).forEach((resolve) => resolve());
      return code;
    } catch (error) {
      console.warn('ngx-hanoi: loading failed.', error);
      const { handler } = this;
      if (this.destroyRef.destroyed) return undefined;
      const recovered = new Promise<void>((resolve) => this.awaitingSuccess.push(resolve));
      if (handler) runInInjectionContext(this.injector, () => handler({ error, retry, recovered }));
      else this.status.say((intl) => intl.loadFailed, true);
      return undefined;
    }
  }
}
