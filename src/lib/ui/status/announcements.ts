import { FocusTrapFactory, LiveAnnouncer } from '@angular/cdk/a11y';
import { DestroyRef, inject, Injectable, Injector } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { audit } from 'rxjs';
import { AFTER_FRAME } from '../../game/after-frame';
import { GameView } from '../view/game-view';
import { HanoiStatusLine } from './status-line';

/** Reads the status line out to screen readers. */
@Injectable()
export class Announcements {
  constructor() {
    const status = inject(HanoiStatusLine);
    const view = inject(GameView);
    const afterFrame = inject(AFTER_FRAME);
    // LiveAnnouncer is injected at first use, because it adds an element to the page and is not
    // needed on the server.
    const injector = inject(Injector);
    let announcer: LiveAnnouncer | undefined;
    // The live region outlives the game, and must not go on describing it.
    inject(DestroyRef).onDestroy(() => announcer?.clear());
    status.messages$
      .pipe(
        audit(() => afterFrame),
        takeUntilDestroyed(),
      )
      .subscribe(() => {
        // Inside a host's modal, LiveAnnouncer's element is inert, so the status line is a live
        // region instead.
        if (view.modal()) return;
        // FocusTrapFactory loads the CSS that hides LiveAnnouncer's element. LiveAnnouncer does
        // not.
        injector.get(FocusTrapFactory);
        announcer = injector.get(LiveAnnouncer);
        void announcer.announce(status.text());
      });
  }
}
