import { inject, Injectable, Injector } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import type { MatSnackBarConfig } from '@angular/material/snack-bar';
import { concatMap, defer, distinct, filter, switchMap, takeUntil, type Observable } from 'rxjs';
import { HanoiReplacedGame } from '../../storage/replaced-game';
import { SIDE_GAME } from '../../storage/side-game';
import { HanoiStorageArea } from '../../storage/storage-area';
import { HANOI_CONFIG } from '../../game/config';
import { GameService } from '../../game/game-service';
import { injectHanoiIntl } from '../intl/inject-intl';
import { GameView } from '../view/game-view';
import { MainButtonFocus } from '../view/main-button-focus';
import { HanoiLoader } from '../view/loader';

const TEXTS = { damaged: 'saveDamaged', newer: 'saveNewer' } as const;

/** Shows a snack bar when a save cannot be opened, or when a replaced game can be brought back. */
@Injectable()
export class SaveNotices {
  private readonly game = inject(GameService);
  private readonly replaced = inject(HanoiReplacedGame);
  private readonly intl = injectHanoiIntl();
  private readonly loader = inject(HanoiLoader);
  private readonly view = inject(GameView);
  private readonly injector = inject(Injector);

  constructor() {
    const isSide = !!inject(SIDE_GAME);
    // At the top, because at the bottom these long texts would cover a phone's move buttons.
    const place = { duration: 15_000, verticalPosition: 'top' } as const;
    inject(HanoiStorageArea)
      .problems$.pipe(
        // A side game shares the main game's storage area, so only the main game reports problems.
        filter(() => !isSide),
        distinct(),
        concatMap((problem) => this.show(this.intl()[TEXTS[problem]], this.intl().dismiss, place)),
        takeUntilDestroyed(),
      )
      .subscribe();

    const focus = inject(MainButtonFocus);
    const isOffered = inject(HANOI_CONFIG).bringBack;
    this.replaced.replaced$
      .pipe(
        filter(() => isOffered && this.replaced.canBringBack()),
        switchMap(() => this.offerReplacedGame()),
        filter((isAccepted) => isAccepted),
        takeUntilDestroyed(),
      )
      .subscribe(() => {
        this.replaced.bringBack();
        focus.request();
      });
  }

  private offerReplacedGame(): Observable<boolean> {
    // A hint ends the offer too, because on a phone the snack bar would cover the hint's text.
    const outdated$ = this.game.events$.pipe(
      filter(
        ({ type }) => type === 'moved' || type === 'assisted' || !this.replaced.canBringBack(),
      ),
    );
    // Place the snack bar where it covers none of the controls for the next game.
    const verticalPosition = globalThis.innerWidth < 600 ? 'bottom' : 'top';
    const { gameReplaced, bringBack } = this.intl();
    return this.show(gameReplaced, bringBack, { duration: 10_000, verticalPosition }).pipe(
      takeUntil(outdated$),
      // Dismiss it when the game is hidden, so that its button cannot change an unseen game.
      takeUntil(this.view.hidden$),
    );
  }

  private show(text: string, action: string, config: MatSnackBarConfig): Observable<boolean> {
    return defer(() => this.loader.load(() => import('./show-notice'))).pipe(
      filter((code) => !!code),
      switchMap(({ showNotice }) => showNotice(this.injector, text, action, config)),
    );
  }
}
