import {
  afterNextRender,
  ChangeDetectorRef,
  DestroyRef,
  inject,
  signal,
  type Signal,
} from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { fromEvent, merge } from 'rxjs';

/**
 * Becomes true when the page is first printed, so that print-only content is not rendered before.
 * It stays true, because a phone fires `afterprint` before it has laid out the pages.
 */
export function injectIsPrinted(): Signal<boolean> {
  const [view, destroyRef] = [inject(ChangeDetectorRef), inject(DestroyRef)];
  const isPrinted = signal(false);
  afterNextRender(() => {
    merge(fromEvent(window, 'beforeprint'), fromEvent(matchMedia('print'), 'change'))
      .pipe(takeUntilDestroyed(destroyRef))
      .subscribe(() => {
        isPrinted.set(true);
        // Render now, because the browser prints without waiting for the next frame.
        view.detectChanges();
      });
  });
  return isPrinted.asReadonly();
}
