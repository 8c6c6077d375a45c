import { DOCUMENT, inject, Injectable } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { fromEvent } from 'rxjs';
import { GameService } from './game-service';

/** Pauses a game played by hand when its tab is hidden, so that time away does not count. */
@Injectable()
export class PauseWhenHidden {
  constructor() {
    const game = inject(GameService);
    const document = inject(DOCUMENT);
    fromEvent(document, 'visibilitychange')
      .pipe(takeUntilDestroyed())
      .subscribe(() => {
        if (document.visibilityState === 'hidden' && !game.reservedFor) game.pause();
      });
  }
}
