import { Location } from '@angular/common';
import { inject, Injectable } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { NavigationEnd, Router, type NavigationError } from '@angular/router';
import type { HanoiLoadFailure } from 'ngx-hanoi';
import { filter } from 'rxjs';
import { Notices } from '../shared/notices';
import { Updates } from './updates';

/** Shows a notice when code fails to load, with a retry or a reload. */
@Injectable({ providedIn: 'root' })
export class LoadFailures {
  private readonly updates = inject(Updates);
  private readonly router = inject(Router);
  private readonly addresses = inject(Location);
  private readonly notices = inject(Notices);

  constructor() {
    this.router.events
      .pipe(
        filter((event) => event instanceof NavigationEnd),
        takeUntilDestroyed(),
      )
      .subscribe(() => this.notices.dismiss('failed'));
  }

  async report({ retry, recovered }: Partial<HanoiLoadFailure>): Promise<void> {
    void recovered?.then(() => this.notices.dismiss('failed'));
    this.notices.show({ kind: 'failed', act: retry });
    await this.updates.offerIfOutdated();
  }

  /**
   * Reports a failed navigation. If a deploy has removed the page's code, it loads the page from
   * the new version.
   */
  async recoverPage({ url, error }: NavigationError): Promise<void> {
    console.warn('Loading failed.', error);
    // Never reload on the first navigation, because that could loop for ever.
    const mayReload = this.router.lastSuccessfulNavigation() !== null;
    await this.report({ retry: () => void this.router.navigateByUrl(url) });
    if (mayReload && this.notices.current()?.kind === 'outdated') {
      location.assign(this.addresses.prepareExternalUrl(url));
    }
  }
}
