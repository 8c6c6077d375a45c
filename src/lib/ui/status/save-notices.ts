import { inject, Injectable, Injector } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { concatMap, defer, filter, switchMap } from 'rxjs';
import { SaveStore } from '../../capabilities/saves/save-store';
import { HanoiIntl } from '../intl/hanoi-intl';
import { Loader } from '../view/loader';

const TEXTS = { 'cannot-save': 'cannotSave', damaged: 'saveDamaged', newer: 'saveNewer' } as const;

/** Tells the player about trouble with saving, where the next move's status cannot replace it. */
@Injectable()
export class SaveNotices {
  constructor() {
    const injector = inject(Injector);
    const intl = inject(HanoiIntl);
    const loader = inject(Loader);
    inject(SaveStore)
      .problems$.pipe(
        concatMap((problem) =>
          defer(() => loader.load(() => import('./show-notice'))).pipe(
            filter((code) => !!code),
            switchMap(({ showNotice }) => showNotice(injector, intl[TEXTS[problem]], intl.dismiss)),
          ),
        ),
        takeUntilDestroyed(),
      )
      .subscribe();
  }
}
