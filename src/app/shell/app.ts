import { ChangeDetectionStrategy, Component, inject, signal } from '@angular/core';
import { Router, RouterLink, RouterLinkActive, RouterOutlet } from '@angular/router';
import { GameService, HanoiSaveWarning } from 'ngx-hanoi';
import { PlayPage } from '../play/play-page';
import { MenuBar } from './menus/menu-bar';
import { NoticeBar } from './notice-bar';
import { PAGES, SAME_PAGE } from './pages';
import { SHELL_TEXTS } from './shell-texts';

@Component({
  selector: 'app-root',
  imports: [HanoiSaveWarning, MenuBar, NoticeBar, RouterLink, RouterLinkActive, RouterOutlet],
  templateUrl: './app.html',
  styleUrl: './app.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class App {
  protected readonly texts = inject(SHELL_TEXTS);
  protected readonly pages = PAGES;
  protected readonly samePage = SAME_PAGE;
  protected readonly isOffPlay = signal(false);

  constructor() {
    const router = inject(Router);
    // The snack bar that brings a game back outlasts a change of page.
    inject(GameService).events$.subscribe((event) => {
      const isBroughtBack = event.type === 'restored' && !event.origin;
      if (isBroughtBack && this.isOffPlay()) void router.navigate(['/']);
    });
  }

  protected notePage(page: unknown): void {
    this.isOffPlay.set(!(page instanceof PlayPage));
  }
}
