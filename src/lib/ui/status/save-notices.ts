import { inject, Injectable, Injector } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { concatMap, defer, switchMap } from 'rxjs';
import { SaveStore } from '../../storage/save-store';
import { HanoiIntl } from '../intl/hanoi-intl';

const TEXTS = { 'cannot-save': 'cannotSave', damaged: 'saveDamaged', newer: 'saveNewer' } as const;

/** Tells the player about trouble with saving, where the next move's status cannot replace it. */
@Injectable()
export class SaveNotices {
  constructor() {
    const injector = inject(Injector);
    const intl = inject(HanoiIntl);
    inject(SaveStore)
      .problems$.pipe(
        concatMap((problem) =>
          defer(() => import('./show-notice')).pipe(
            switchMap(({ showNotice }) => showNotice(injector, intl[TEXTS[problem]], intl.dismiss)),
          ),
        ),
        takeUntilDestroyed(),
      )
      .subscribe();
  }
}
