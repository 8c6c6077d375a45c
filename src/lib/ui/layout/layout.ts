import {
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  inject,
  input,
  viewChild,
  type TemplateRef,
} from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { MatButton } from '@angular/material/button';
import { GameService } from '../../game/game-service';
import type { HanoiDiskContext } from '../board/disk';
import { injectHanoiIntl } from '../intl/inject-intl';
import { HanoiKeys } from '../keys/keys';
import { HanoiPlayArea } from '../play-area/play-area';
import { HanoiTheme } from '../theme/theme';
import { MainButtonFocus } from '../view/main-button-focus';

/**
 * Lays out the game of an ancestor's `provideHanoi()`: its play area, and slots for content marked
 * `hanoiTop`, `hanoiTools`, `hanoiSetup`, `hanoiAside` or `hanoiLog`. It imports none of the parts
 * that go in the slots, so you can load them with `@defer`.
 */
@Component({
  selector: 'hanoi-layout',
  imports: [HanoiKeys, HanoiPlayArea, MatButton],
  templateUrl: './layout.html',
  styleUrl: './layout.scss',
  hostDirectives: [HanoiTheme],
  // A class instead of `:has()`, which would restyle the layout whenever any text in it changes.
  host: { '[class.under-difficulty]': 'underDifficulty()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HanoiLayout {
  /** The game's name for screen readers, to tell it from others on the page. */
  readonly label = input<string>();
  /** A template that draws each disk, in place of the default look. */
  readonly diskTemplate = input<TemplateRef<HanoiDiskContext>>();
  /**
   * The shortcut key to show on each move button, as in `{ AB: 'D' }`. This only labels the
   * buttons: you must handle the keys yourself.
   */
  readonly moveKeys = input<Readonly<Partial<Record<string, string>>>>();
  /**
   * Set this if the `hanoiSetup` content ends with a `hanoi-difficulty`. A narrow game hides that
   * during play, so a lifted disk can use its space and the board can be larger.
   */
  readonly underDifficulty = input(false);

  private readonly focus = inject(MainButtonFocus);
  private readonly reopenButton = viewChild<unknown, ElementRef<HTMLElement>>('reopen', {
    read: ElementRef,
  });

  protected readonly game = inject(GameService);
  protected readonly intl = injectHanoiIntl();
  protected readonly hasTools = Object.values(this.game.help).includes(true);

  constructor() {
    this.focus.requests$
      .pipe(takeUntilDestroyed())
      .subscribe(() => this.reopenButton()?.nativeElement.focus());
  }

  protected openAgain(): void {
    this.game.reset();
    this.focus.request();
  }
}
