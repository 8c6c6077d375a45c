import { inject, Injectable } from '@angular/core';
import { GameService } from 'ngx-hanoi';
import { attempt } from './attempt';

export const DRAFT_PREFIX = 'hanoi:draft:';

/** Makes Close erase the stored drafts, even if no page that has one has been loaded. */
@Injectable()
export class DraftEraser {
  constructor() {
    inject(GameService).events$.subscribe(({ type }) => {
      if (type !== 'closed') return;
      attempt(() => {
        const keys = Object.keys(sessionStorage).filter((key) => key.startsWith(DRAFT_PREFIX));
        keys.forEach((key) => sessionStorage.removeItem(key));
      });
    });
  }
}
