import { Location } from '@angular/common';
import { ChangeDetectionStrategy, Component, inject, signal } from '@angular/core';
import { isActive, Router, RouterLink, RouterOutlet } from '@angular/router';
import { HanoiSaveWarning } from 'ngx-hanoi';
import { version } from '../../../package.json';
import { ActiveMode } from '../player/mode';
import { PlayFrame } from './play-frame';
import { MenuBar } from './menus/menu-bar';
import { NoticeBar } from './notice-bar';
import { injectPages } from './pages';
import { APP_TEXTS } from '../shared/app-texts';
import { injectIsEmbedded } from '../shared/is-embedded';

@Component({
  selector: 'app-root',
  imports: [HanoiSaveWarning, MenuBar, NoticeBar, RouterLink, RouterOutlet],
  templateUrl: './app.html',
  styleUrl: './app.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class App {
  protected readonly texts = inject(APP_TEXTS);
  protected readonly version = version;
  protected readonly pages = injectPages();
  protected readonly isLearning = isActive('/learn', inject(Router));
  protected readonly isOffPlay = signal(false);
  /** A set's page has no navigation. Only a page load leads to it, or away from it. */
  protected readonly isTakingSet = /^\/set\/?(\?|$)/.test(inject(Location).path());
  /** Absent in `/embed`, which has nothing around it. To ask for the mode would open the saved game. */
  protected readonly playLink = injectIsEmbedded() ? undefined : inject(ActiveMode).link;

  protected notePage(page: unknown): void {
    this.isOffPlay.set(!(page instanceof PlayFrame));
  }
}
