import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { RouterLink, RouterLinkActive, RouterOutlet } from '@angular/router';
import { MenuBar } from './menus/menu-bar';
import { NoticeBar } from './notice-bar';
import { PAGES, SAME_PAGE } from './pages';
import { SHELL_TEXTS } from './shell-texts';

@Component({
  selector: 'app-root',
  imports: [MenuBar, NoticeBar, RouterLink, RouterLinkActive, RouterOutlet],
  templateUrl: './app.html',
  styleUrl: './app.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class App {
  protected readonly texts = inject(SHELL_TEXTS);
  protected readonly pages = PAGES;
  protected readonly samePage = SAME_PAGE;
}
