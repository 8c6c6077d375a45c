import { afterNextRender, DestroyRef, inject } from '@angular/core';

/** Calls back whenever an element's size changes, also from nothing when it is shown again. */
export function onResize(element: Element, callback: () => void): void {
  const destroyRef = inject(DestroyRef);
  afterNextRender(() => {
    const observer = new ResizeObserver(callback);
    observer.observe(element);
    destroyRef.onDestroy(() => observer.disconnect());
  });
}
