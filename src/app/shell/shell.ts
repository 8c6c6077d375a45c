import { isPlatformServer, NgTemplateOutlet } from '@angular/common';
import { ChangeDetectionStrategy, Component, inject, Injector, PLATFORM_ID } from '@angular/core';
import { MatIconButton } from '@angular/material/button';
import { Router, RouterLink, RouterOutlet } from '@angular/router';
import { GameService, HanoiDialogs, HanoiIcon, HanoiSaveWarning } from 'ngx-hanoi';
import { version } from '../../../package.json';
import { APP_TEXTS } from '../shared/app-texts';
import { HeaderSlot } from '../shared/header-slot';
import { isAt } from '../shared/links/is-at';
import { MenuButton } from '../shared/menu/menu-button';
import type { MenuItemsFactory } from '../shared/menu/menu-item';
import { NoticeBar } from './notice-bar';
import { Pages } from './pages';

/** The header and the notices, around every page but the embed. */
@Component({
  selector: 'app-shell',
  imports: [
    HanoiIcon,
    HanoiSaveWarning,
    MatIconButton,
    MenuButton,
    NgTemplateOutlet,
    NoticeBar,
    RouterLink,
    RouterOutlet,
  ],
  templateUrl: './shell.html',
  styleUrl: './shell.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Shell {
  private readonly injector = inject(Injector);

  protected readonly router = inject(Router);
  protected readonly texts = inject(APP_TEXTS);
  protected readonly pages = inject(Pages);
  protected readonly slot = inject(HeaderSlot);
  protected readonly version = version;
  protected readonly isPrerendering = isPlatformServer(inject(PLATFORM_ID));
  protected readonly isPlaying = this.pages.isAt.play;
  /** The header hides its links during a set, so that a participant does not leave by accident. */
  protected readonly isTakingSet = isAt(this.router, '/set');
  protected readonly menus = {
    help: async (): Promise<MenuItemsFactory> =>
      (await import('./menus/menu-items')).injectHelpItems,
    tools: async (): Promise<MenuItemsFactory> =>
      (await import('./menus/menu-items')).injectToolItems,
    pages: async (): Promise<MenuItemsFactory> =>
      (await import('./menus/menu-items')).injectPageItems,
  };

  protected openSettings(): void {
    const dialogs = (this.slot.game()?.injector ?? this.injector).get(HanoiDialogs);
    void dialogs.open(
      async () => (await import('./menus/settings-dialog')).SettingsDialog,
      // Focus the dialog itself: focusing the first control could scroll the languages out of view.
      { autoFocus: 'dialog', staysOpen: true, data: this.injector.get(GameService) },
    );
  }
}
