import {
  ChangeDetectionStrategy,
  Component,
  effect,
  inject,
  Injector,
  input,
  TemplateRef,
  viewChild,
} from '@angular/core';
import { APP_TEXTS } from '../shared/app-texts';
import { HeaderSlot } from '../shared/header-slot';
import { MenuButton } from '../shared/menu/menu-button';
import type { MenuItemsFactory } from '../shared/menu/menu-item';
import type { PageLink } from './game-menu-items';

/** Adds the Game menu to the header while this component's game is on the page. */
@Component({
  selector: 'app-game-menu',
  imports: [MenuButton],
  template:
    '<ng-template><app-menu-button [name]="texts().menuNames.game" [items]="loadItems" /></ng-template>',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class GameMenu {
  /** What Copy link copies. Default: a link to the puzzle. */
  readonly link = input<PageLink>();
  readonly hasNewGame = input(false);

  private readonly menu = viewChild.required(TemplateRef);

  protected readonly texts = inject(APP_TEXTS);
  protected readonly loadItems = async (): Promise<MenuItemsFactory> => {
    const { injectGameItems } = await import('./game-menu-items');
    return () => injectGameItems(this.hasNewGame(), this.link());
  };

  constructor() {
    const [{ game }, injector] = [inject(HeaderSlot), inject(Injector)];
    effect((onCleanup) => {
      const own = { menu: this.menu(), injector };
      game.set(own);
      onCleanup(() => game.update((shown) => (shown === own ? undefined : shown)));
    });
  }
}
