import { Location } from '@angular/common';
import { DOCUMENT, inject, Injectable, signal, type Type } from '@angular/core';
import { GameService } from 'ngx-hanoi';
import { PlayPage } from '../play/play-page';

export interface Page {
  readonly path: string;
  readonly name: string;
  readonly load: () => Type<unknown> | Promise<Type<unknown>>;
}

export const PAGES: readonly Page[] = [
  { path: '', name: 'Play', load: () => PlayPage },
  {
    path: 'learn',
    name: 'Learn',
    load: async () => (await import('../learn/learn-page')).LearnPage,
  },
  {
    path: 'check',
    name: 'Check',
    load: async () => (await import('../check/check-page')).CheckPage,
  },
];

/** Shows the page that the address names. Angular's router would add 20 kB for these few pages. */
@Injectable({ providedIn: 'root' })
export class Pages {
  private readonly location = inject(Location);
  private readonly document = inject(DOCUMENT);
  private readonly game = inject(GameService);
  private readonly shown = signal<{ page: Page; component: Type<unknown> } | null>(null);

  readonly current = this.shown.asReadonly();

  constructor() {
    this.location.subscribe(() => void this.show());
  }

  async go(path: string): Promise<void> {
    if (this.addressed().path === path) return;
    this.location.go(`/${path}`);
    await this.show();
    this.document.defaultView?.scrollTo(0, 0);
  }

  /** Follows a link without a reload, unless the click asks for a new tab or window. */
  follow(path: string, event: MouseEvent): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    void this.go(path);
  }

  async show(): Promise<void> {
    const page = this.addressed();
    if (page !== PAGES[0]) this.game.pause();
    const component = await page.load();
    if (page !== this.addressed()) return;
    this.shown.set({ page, component });
    this.document.title = page.path ? `${page.name} – Tower of Hanoi` : 'Tower of Hanoi';
  }

  private addressed(): Page {
    const [, first = ''] = this.location.path().split(/[/?]/);
    return PAGES.find(({ path }) => path === first) ?? PAGES[0];
  }
}
