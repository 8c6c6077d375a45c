import { Location } from '@angular/common';
import { inject, Injectable, signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { NavigationEnd, Router, type NavigationError } from '@angular/router';
import type { HanoiLoadFailure } from 'ngx-hanoi';
import { filter } from 'rxjs';
import { Updates } from './updates';

export interface LoadingNotice {
  readonly kind: 'failed' | 'outdated' | 'history';
  readonly act?: () => void;
}

/** What the player is told, and offered, when code fails to load or a new version is ready. */
@Injectable({ providedIn: 'root' })
export class Loading {
  private readonly updates = inject(Updates);
  private readonly router = inject(Router);
  private readonly addresses = inject(Location);
  private readonly current = signal<LoadingNotice | undefined>(undefined);

  readonly notice = this.current.asReadonly();

  constructor() {
    this.updates.ready$.pipe(takeUntilDestroyed()).subscribe(() => this.offerReload());
    this.router.events
      .pipe(
        filter((event) => event instanceof NavigationEnd),
        takeUntilDestroyed(),
      )
      .subscribe(() => this.forgetFailure());
  }

  /**
   * Whether an import succeeded. A `@defer` block never tries again once it has failed, so its
   * component is imported through here first.
   */
  async load(load: () => Promise<unknown>): Promise<boolean> {
    try {
      await load();
      this.forgetFailure();
      return true;
    } catch (error) {
      console.warn('Loading failed.', error);
      void this.report();
      return false;
    }
  }

  async report({ retry, recovered }: Partial<HanoiLoadFailure> = {}): Promise<void> {
    void recovered?.then(() => this.forgetFailure());
    this.current.set({ kind: 'failed', act: retry });
    if (await this.updates.isOutdated()) this.offerReload();
  }

  /** A page whose code a deploy has removed is fetched whole, from the new version. */
  async recoverPage({ url, error }: NavigationError): Promise<void> {
    console.warn('Loading failed.', error);
    // Not the page that the tab began with, which could reload for ever.
    const mayReload = this.router.lastSuccessfulNavigation() !== null;
    await this.report({ retry: () => void this.router.navigateByUrl(url) });
    if (mayReload && this.current()?.kind === 'outdated') {
      location.assign(this.addresses.prepareExternalUrl(url));
    }
  }

  show(notice: LoadingNotice): void {
    this.current.set(notice);
  }

  dismiss(): void {
    this.current.set(undefined);
  }

  private forgetFailure(): void {
    if (this.current()?.kind === 'failed') this.dismiss();
  }

  private offerReload(): void {
    this.current.set({ kind: 'outdated', act: () => location.reload() });
  }
}
