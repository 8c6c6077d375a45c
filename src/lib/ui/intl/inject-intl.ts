import { computed, inject, InjectionToken, type Signal } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { map } from 'rxjs';
import type { HanoiFeature } from '../../session/features';
import { HanoiIntl } from './hanoi-intl';

const REWORDED = new InjectionToken<Signal<HanoiIntl>>('REWORDED');

/** Injects the game's texts, as a signal that updates whenever they change. */
export function injectHanoiIntl(): Signal<HanoiIntl> {
  return inject(REWORDED, { optional: true }) ?? injectProvidedIntl();
}

/**
 * Overrides some texts for one game. `create` runs in an injection context, and returns a function
 * from the current texts to the overrides. That function may read signals.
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
