import { NgComponentOutlet } from '@angular/common';
import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { MenuBar } from './menus/menu-bar';
import { Pages, PAGES } from './pages/pages';
import { Theme } from './theme/theme';
import { VERSION } from './version';

@Component({
  selector: 'app-root',
  imports: [MenuBar, NgComponentOutlet],
  templateUrl: './app.html',
  styleUrl: './app.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class App {
  protected readonly pages = inject(Pages);
  protected readonly allPages = PAGES;
  protected readonly version = VERSION;

  constructor() {
    // Created now, so that it hears Close even if the settings are never opened.
    inject(Theme);
  }
}
