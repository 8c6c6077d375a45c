import { effect, inject, Injectable, signal } from '@angular/core';
import { Title } from '@angular/platform-browser';
import { TitleStrategy, type RouterStateSnapshot } from '@angular/router';
import type { Translation } from '../languages/translation';
import { APP_TEXTS } from '../shared/app-texts';

/** The values of a route's `title`: keys of the translated page names. The front page has none. */
export type TitleName = keyof Translation['app']['pageNames'];

/** Sets the document's title on each navigation, and when the language changes. */
@Injectable()
export class Titles extends TitleStrategy {
  /**
   * `undefined` until the first navigation ends, so that the prerendered title stays until then.
   */
  private readonly page = signal<{ name?: TitleName } | undefined>(undefined);

  constructor() {
    super();
    const [title, texts] = [inject(Title), inject(APP_TEXTS)];
    effect(() => {
      const [page, words] = [this.page(), texts()];
      if (page)
        title.setTitle(page.name ? words.pageTitle(words.pageNames[page.name]) : words.title);
    });
  }

  override updateTitle(state: RouterStateSnapshot): void {
    this.page.set({ name: this.buildTitle(state) as TitleName | undefined });
  }
}
