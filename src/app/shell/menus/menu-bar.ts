import { ChangeDetectionStrategy, Component, inject, signal } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { HanoiIcon, HanoiLoader } from 'ngx-hanoi';
import { APP_TEXTS, type MenuName } from '../../shared/app-texts';
import { Menus } from './menus';

/** The menus' buttons. The first press loads the menus, and opens its own. */
@Component({
  selector: 'app-menu-bar',
  imports: [HanoiIcon, MatButton, Menus],
  templateUrl: './menu-bar.html',
  styleUrl: './menu-buttons.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class MenuBar {
  private readonly loader = inject(HanoiLoader);

  protected readonly texts = inject(APP_TEXTS);
  protected readonly opened = signal<MenuName | undefined>(undefined);

  protected async open(menu: MenuName): Promise<void> {
    // A `@defer` block never tries again once it has failed, so its code is fetched first.
    if (await this.loader.load(() => import('./menus'))) this.opened.set(menu);
  }
}
