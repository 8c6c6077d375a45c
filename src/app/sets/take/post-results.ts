import { effect, inject, untracked } from '@angular/core';
import { tellParent } from '../../shared/parent-frame';
import { sittingCsv } from './sitting-csv';
import { SittingStore } from './sitting-store';

/** Posts the results so far to the set's `parent`: now, if there are any, and after each trial. */
export function postResults(): void {
  const { set, sitting, doneCount, isComplete } = inject(SittingStore);
  effect(() => {
    const current = doneCount() > 0 && untracked(sitting);
    if (!current || !set.study.parent) return;
    // The byte order mark is for files.
    const csv = sittingCsv(set, current).slice(1);
    tellParent(set.study.parent, 'results', { csv, done: isComplete() });
  });
}

/** Whether a page at `origin` frames this one, as far as the browser tells. */
export function isFramedBy(origin: string): boolean {
  const framer = (location.ancestorOrigins as DOMStringList | undefined)?.item(0) ?? 'null';
  return !!origin && parent !== window && [origin, 'null'].includes(framer);
}
