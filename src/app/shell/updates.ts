import { DOCUMENT, inject, Injectable } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { SwUpdate } from '@angular/service-worker';
import { filter, fromEvent, merge } from 'rxjs';

/** Knows whether this tab still runs the version that is deployed. */
@Injectable({ providedIn: 'root' })
export class Updates {
  private readonly worker = inject(SwUpdate);
  private readonly document = inject(DOCUMENT);

  /** Emits when a reload would bring a new version, or mend this one. */
  readonly ready$ = merge(
    this.worker.versionUpdates.pipe(filter(({ type }) => type === 'VERSION_READY')),
    this.worker.unrecoverable,
  );

  constructor() {
    // The worker ties a tab to a version at its first request, and tells only such tabs of a new one.
    // It keeps a language only once it is asked for it, and this tab's was loaded without it.
    if (this.worker.isEnabled) {
      fromEvent(navigator.serviceWorker, 'controllerchange')
        .pipe(takeUntilDestroyed())
        .subscribe(() => {
          const loaded = performance.getEntriesByType('resource').map(({ name }) => name);
          const languages = loaded.filter((url) => /\/language-[^/]+\.js$/.test(url));
          for (const url of ['icon.svg', ...languages]) void fetch(url).catch(() => null);
        });
    }
    // An installed app is seldom reloaded, and the worker looks for updates only then.
    fromEvent(this.document, 'visibilitychange')
      .pipe(
        filter(() => !this.document.hidden),
        takeUntilDestroyed(),
      )
      .subscribe(() => void this.download());
  }

  /**
   * Whether a deploy has replaced this tab's files. The service worker cannot tell for a tab that
   * was open before it was, so this asks the host whether the front page still names our script.
   */
  async isOutdated(): Promise<boolean> {
    const script = this.document.querySelector('script[src^="main"]')?.getAttribute('src');
    const response = await fetch('index.html?ngsw-bypass', { cache: 'no-store' }).catch(() => null);
    const page = response?.ok ? await response.text() : '';
    if (!script || !page.includes('<app-root') || page.includes(script)) return false;
    await this.download();
    return true;
  }

  private async download(): Promise<void> {
    // With no worker in control, the check would wait for one for ever.
    if (!this.worker.isEnabled || !navigator.serviceWorker.controller) return;
    await this.worker.checkForUpdate().catch(() => false);
  }
}
