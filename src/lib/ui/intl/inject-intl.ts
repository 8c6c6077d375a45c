import { computed, inject, InjectionToken, type Signal } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { map } from 'rxjs';
import type { HanoiFeature } from '../../session/features';
import { HanoiIntl } from './hanoi-intl';

const REWORDED = new InjectionToken<Signal<HanoiIntl>>('REWORDED');

/** The texts, as a signal that changes whenever they do. */
export function injectHanoiIntl(): Signal<HanoiIntl> {
  return inject(REWORDED, { optional: true }) ?? injectProvidedIntl();
}

/**
 * Lays texts over those that the game would have had. `create` may `inject`, and the function that
 * it gives may read signals.
 */
export function withTexts(
  create: () => (intl: HanoiIntl) => Partial<HanoiIntl> | undefined,
): HanoiFeature {
  const useFactory = (): Signal<HanoiIntl> => {
    const intl = inject(REWORDED, { skipSelf: true, optional: true }) ?? injectProvidedIntl();
    const reword = create();
    return computed(() => ({ ...intl(), ...reword(intl()) }));
  };
  return { providers: [{ provide: REWORDED, useFactory }] };
}

function injectProvidedIntl(): Signal<HanoiIntl> {
  const intl = inject(HanoiIntl);
  return toSignal(intl.changes.pipe(map(() => intl)), { initialValue: intl, equal: () => false });
}
