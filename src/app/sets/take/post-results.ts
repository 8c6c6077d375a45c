import { effect, inject, signal, untracked, type Signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { parentMessages, postToParent } from '../../shared/parent-frame';
import { sittingCsv, sittingParts } from './sitting-csv';
import { SittingStore } from './sitting-store';

/**
 * Posts the results so far to the page that frames the set: now, if there are any, and after each
 * trial. The returned signal is true if some do not fit in the survey's fields.
 */
export function postResults(): Signal<boolean> {
  const { set, sitting, doneCount, isComplete } = inject(SittingStore);
  const { parent } = set.study;
  const isOverflowing = signal(false);
  effect(() => {
    const current = doneCount() > 0 && untracked(sitting);
    if (!current || !parent) return;
    // Drop the byte order mark, which only a file needs.
    const csv = sittingCsv(set, current).slice(1);
    const { parts, isWhole } = sittingParts(set, current);
    if (!isWhole) isOverflowing.set(true);
    postToParent(parent, 'results', { csv, done: isComplete(), parts, sitting: current.id });
  });
  parentMessages(parent, 'full')
    .pipe(takeUntilDestroyed())
    .subscribe(() => isOverflowing.set(true));
  return isOverflowing.asReadonly();
}
