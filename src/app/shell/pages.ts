import { Location } from '@angular/common';
import { computed, inject, Injectable, signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { isActive, NavigationEnd, Router } from '@angular/router';
import { filter } from 'rxjs';
import * as v from 'valibot';
import { MODE_LINKS } from '../play/mode';
import { Drafts, type DraftFormat } from '../shared/drafts';
import { isAt } from '../shared/links/is-at';

const LAST_GAME: DraftFormat<{ url: string }> = {
  name: 'last-game',
  version: 1,
  schema: v.object({ url: v.string() }),
  isMinor: true,
};

/** The header's links, and which page is current. */
@Injectable({ providedIn: 'root' })
export class Pages {
  private readonly router = inject(Router);
  private readonly location = inject(Location);
  private readonly modes = Object.values(MODE_LINKS).map((link) => isAt(this.router, link));
  private readonly drafts = inject(Drafts);
  private readonly lastGame = signal(this.drafts.read(LAST_GAME)?.url ?? '/');

  readonly isAt = {
    play: computed(() => this.modes.some((isCurrent) => isCurrent())),
    progress: isActive('/progress', this.router),
    learn: isActive('/learn', this.router),
    sets: isActive('/sets', this.router),
    check: isActive('/check', this.router),
  };
  /** The header's main links. Play returns to the mode's page that was visited last. */
  readonly main = computed(() => [
    { name: 'play', link: this.lastGame(), isCurrent: this.isAt.play() } as const,
    { name: 'progress', link: '/progress', isCurrent: this.isAt.progress() } as const,
    { name: 'learn', link: '/learn/solve', isCurrent: this.isAt.learn() } as const,
  ]);
  /** The current path and query, including the base href. */
  readonly address = computed(() => {
    this.router.lastSuccessfulNavigation();
    return this.location.prepareExternalUrl(this.router.url.split('#')[0]);
  });

  constructor() {
    this.router.events
      .pipe(
        filter((event) => event instanceof NavigationEnd && this.isAt.play()),
        takeUntilDestroyed(),
      )
      .subscribe(() => {
        const { url } = this.router;
        if (url !== this.lastGame()) this.drafts.write(LAST_GAME, { url });
        this.lastGame.set(url);
      });
  }
}
