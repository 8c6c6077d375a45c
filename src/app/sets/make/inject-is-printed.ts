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
 * True from the first time that the page is printed, so that what only prints costs nothing until
 * then. It stays true, since a phone says `afterprint` before it has laid the pages out.
 */
export function injectIsPrinted(): Signal<boolean> {
  const [view, destroyRef] = [inject(ChangeDetectorRef), inject(DestroyRef)];
  const isPrinted = signal(false);
  afterNextRender(() => {
    merge(fromEvent(window, 'beforeprint'), fromEvent(matchMedia('print'), 'change'))
      .pipe(takeUntilDestroyed(destroyRef))
      .subscribe(() => {
        isPrinted.set(true);
        // The browser does not wait for the next frame.
        view.detectChanges();
      });
  });
  return isPrinted.asReadonly();
}
