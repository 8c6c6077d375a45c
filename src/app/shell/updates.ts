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
    // When the service worker takes control, make some requests through it. It reports new versions
    // only to tabs that have made a request, and it caches a language file only when that file is
    // requested.
    if (this.worker.isEnabled) {
      fromEvent(navigator.serviceWorker, 'controllerchange')
        .pipe(takeUntilDestroyed())
        .subscribe(() => {
          const loaded = performance.getEntriesByType('resource').map(({ name }) => name);
          const languages = loaded.filter((url) => /\/language-[^/]+\.js$/.test(url));
          for (const url of ['icon.svg', ...languages]) void fetch(url).catch(() => null);
        });
    }
    // Check for updates when the tab is shown. The worker checks only on a reload, which an
    // installed app seldom does.
    fromEvent(this.document, 'visibilitychange')
      .pipe(
        filter(() => !this.document.hidden),
        takeUntilDestroyed(),
      )
      .subscribe(() => void this.download());
  }

  /**
   * Offers a reload if a deploy has replaced this tab's files. The service worker cannot tell for a
   * tab that opened before it was installed, so this checks whether the deployed front page still
   * names our script.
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
    // `checkForUpdate` never resolves while no worker controls the page.
    if (!this.worker.isEnabled || !navigator.serviceWorker.controller) return;
    await this.worker.checkForUpdate().catch(() => false);
  }
}
