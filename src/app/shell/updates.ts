import { DOCUMENT, effect, inject, Injectable } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { SwUpdate } from '@angular/service-worker';
import { filter, fromEvent, merge } from 'rxjs';
import { Notices } from '../shared/notices';

/** Offers a reload when this tab no longer runs the version that is deployed. */
@Injectable({ providedIn: 'root' })
export class Updates {
  private readonly worker = inject(SwUpdate);
  private readonly document = inject(DOCUMENT);
  private readonly notices = inject(Notices);

  constructor() {
    const ready$ = this.worker.versionUpdates.pipe(filter(({ type }) => type === 'VERSION_READY'));
    merge(ready$, this.worker.unrecoverable)
      .pipe(takeUntilDestroyed())
      .subscribe(() => this.offerReload());
    effect(() => {
      if (this.notices.current()?.kind === 'language') void this.offerIfOutdated();
    });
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
   * A deploy may have replaced this tab's files. The service worker cannot tell for a tab that
   * was open before it was, so this asks the host whether the front page still names our script.
   */
  async offerIfOutdated(): Promise<void> {
    const script = this.document.querySelector('script[src^="main"]')?.getAttribute('src');
    const response = await fetch('index.html?ngsw-bypass', { cache: 'no-store' }).catch(() => null);
    const page = response?.ok ? await response.text() : '';
    if (!script || !page.includes('<app-root') || page.includes(script)) return;
    await this.download();
    this.offerReload();
  }

  private offerReload(): void {
    this.notices.show({ kind: 'outdated', act: () => location.reload() });
  }

  private async download(): Promise<void> {
    // With no worker in control, the check would wait for one for ever.
    if (!this.worker.isEnabled || !navigator.serviceWorker.controller) return;
    await this.worker.checkForUpdate().catch(() => false);
  }
}
