import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  inject,
  input,
  viewChildren,
} from '@angular/core';
import { OverlayContainer } from '@angular/cdk/overlay';
import { takeUntilDestroyed, toObservable } from '@angular/core/rxjs-interop';
import { MatButton } from '@angular/material/button';
import { MatDivider } from '@angular/material/divider';
import { MatMenu, MatMenuItem, MatMenuTrigger, type MenuCloseReason } from '@angular/material/menu';
import { RouterLink } from '@angular/router';
import { HanoiIcon } from 'ngx-hanoi';
import { switchMap } from 'rxjs';
import { ActiveMode } from '../../player/mode';
import { Sharing } from '../../player/sharing/sharing';
import { injectPages } from '../pages';
import { APP_TEXTS, type MenuName } from '../../shared/app-texts';
import { MENU_TEXTS } from './menu-texts';

const BUTTON_ORDER: readonly (MenuName | undefined)[] = ['game', 'help', 'pages'];
const DIALOGS = {
  newGame: async () => (await import('./new-game-dialog')).NewGameDialog,
  settings: async () => (await import('./settings-dialog')).SettingsDialog,
  keys: async () => (await import('./keys-dialog')).KeysDialog,
  about: async () => (await import('./about-dialog')).AboutDialog,
};

@Component({
  selector: 'app-menus',
  imports: [HanoiIcon, MatButton, MatDivider, MatMenu, MatMenuItem, MatMenuTrigger, RouterLink],
  templateUrl: './menus.html',
  styleUrl: './menu-buttons.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Menus {
  /** The menu to open at once: the one whose button was pressed to load them. */
  readonly opened = input<MenuName>();

  private readonly overlays = inject(OverlayContainer);
  private readonly triggers = viewChildren(MatMenuTrigger);
  private staysOnPage = false;

  protected readonly texts = inject(MENU_TEXTS);
  protected readonly appTexts = inject(APP_TEXTS);
  protected readonly pages = injectPages();
  protected readonly sharing = inject(Sharing);
  protected readonly active = inject(ActiveMode);

  constructor() {
    toObservable(this.active.current)
      .pipe(
        switchMap(({ game }) => game.wins$),
        takeUntilDestroyed(),
      )
      .subscribe(() => this.triggers().forEach((trigger) => trigger.closeMenu()));
    afterNextRender(() => this.triggers()[BUTTON_ORDER.indexOf(this.opened())].openMenu());
  }

  /** The Game menu acts on the game, so choosing from it brings the game into view. */
  protected returnToGame(reason: MenuCloseReason): void {
    if (reason === 'click' && !this.staysOnPage) this.active.show();
    this.staysOnPage = false;
  }

  /** The settings are the whole app's, so they open over any page. */
  protected openSettings(): void {
    this.staysOnPage = true;
    // The first control that takes focus is further down, and would scroll the languages away.
    void this.active.current().dialogs.open(DIALOGS.settings, { autoFocus: 'dialog' });
  }

  /** An open menu is drawn outside the page's landmarks, so it needs one of its own. */
  protected setLandmark(name: string | null): void {
    const container = this.overlays.getContainerElement();
    container.role = name && 'region';
    container.ariaLabel = name;
  }

  protected copyLink(): void {
    const { name, game } = this.active.current();
    if (name === 'speed') this.sharing.copySpeedLink();
    else this.sharing.copyPuzzleLink(game.puzzle());
  }

  protected openDialog(name: keyof typeof DIALOGS): void {
    void this.active.current().dialogs.open(DIALOGS[name]);
  }
}
