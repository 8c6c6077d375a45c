import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  inject,
  input,
  viewChildren,
} from '@angular/core';
import { OverlayContainer } from '@angular/cdk/overlay';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { MatButton } from '@angular/material/button';
import { MatDivider } from '@angular/material/divider';
import { MatMenu, MatMenuItem, MatMenuTrigger, type MenuCloseReason } from '@angular/material/menu';
import { isActive, Router, RouterLink, RouterLinkActive } from '@angular/router';
import { GameService, HanoiDialogs, HanoiReplacedGame, HanoiSolver } from 'ngx-hanoi';
import { MapToggle } from '../../play/map-toggle';
import { PuzzleChooser } from '../../play/puzzles/puzzle-chooser';
import { dailyPuzzle, scramble } from '../../play/puzzles/random-puzzles';
import { Sharing } from '../../play/sharing/sharing';
import { PAGES, SAME_PAGE } from '../pages';
import { SHELL_TEXTS, type MenuName } from '../shell-texts';
import { MENU_TEXTS } from './menu-texts';

const BUTTON_ORDER: readonly (MenuName | undefined)[] = ['game', 'help', 'pages'];
const DIALOGS = {
  newGame: async () => (await import('./new-game-dialog')).NewGameDialog,
  editor: async () => (await import('../../play/puzzles/editor-dialog')).EditorDialog,
  settings: async () => (await import('./settings-dialog')).SettingsDialog,
  keys: async () => (await import('./keys-dialog')).KeysDialog,
  about: async () => (await import('./about-dialog')).AboutDialog,
};

@Component({
  selector: 'app-menus',
  imports: [
    MatButton,
    MatDivider,
    MatMenu,
    MatMenuItem,
    MatMenuTrigger,
    RouterLink,
    RouterLinkActive,
  ],
  templateUrl: './menus.html',
  styleUrl: './menu-buttons.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Menus {
  /** The menu to open at once: the one whose button was pressed to load them. */
  readonly opened = input<MenuName>();

  private readonly chooser = inject(PuzzleChooser);
  private readonly router = inject(Router);
  private readonly overlays = inject(OverlayContainer);
  private readonly triggers = viewChildren(MatMenuTrigger);

  protected readonly texts = inject(MENU_TEXTS);
  protected readonly shellTexts = inject(SHELL_TEXTS);
  protected readonly pages = PAGES;
  protected readonly samePage = SAME_PAGE;
  protected readonly sharing = inject(Sharing);
  protected readonly map = inject(MapToggle);
  protected readonly game = inject(GameService);
  protected readonly replaced = inject(HanoiReplacedGame);
  protected readonly solver = inject(HanoiSolver);
  protected readonly dialogs = inject(HanoiDialogs);

  constructor() {
    this.game.wins$
      .pipe(takeUntilDestroyed())
      .subscribe(() => this.triggers().forEach((trigger) => trigger.closeMenu()));
    afterNextRender(() => this.triggers()[BUTTON_ORDER.indexOf(this.opened())].openMenu());
  }

  /** The Game menu acts on the game, so choosing from it brings the game into view. */
  protected returnToGame(reason: MenuCloseReason): void {
    if (reason === 'click' && !isActive('/', this.router, SAME_PAGE)())
      void this.router.navigate(['/']);
  }

  /** An open menu is drawn outside the page's landmarks, so it needs one of its own. */
  protected setLandmark(name: string | null): void {
    const container = this.overlays.getContainerElement();
    container.role = name && 'region';
    container.ariaLabel = name;
  }

  protected playScramble(): void {
    // Two disks have too few positions to be worth scrambling.
    void this.chooser.choose(scramble(Math.max(this.game.tower().disks, 3)));
  }

  protected playDailyPuzzle(): void {
    void this.chooser.choose(dailyPuzzle(new Date()));
  }

  protected openDialog(name: keyof typeof DIALOGS): void {
    void this.dialogs.open(DIALOGS[name]);
  }
}
