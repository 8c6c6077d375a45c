import { ChangeDetectionStrategy, Component, inject, signal } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { HanoiIcon } from 'ngx-hanoi';
import { Loading } from '../loading';
import { SHELL_TEXTS, type MenuName } from '../shell-texts';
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
  private readonly loading = inject(Loading);

  protected readonly texts = inject(SHELL_TEXTS);
  protected readonly opened = signal<MenuName | undefined>(undefined);

  protected async open(menu: MenuName): Promise<void> {
    if (await this.loading.load(() => import('./menus'))) this.opened.set(menu);
  }
}
