import { afterNextRender, DestroyRef, inject } from '@angular/core';

/** Calls back whenever an element's size changes, also from nothing when it is shown again. */
export function onResize(element: Element, callback: () => void): void {
  const destroyRef = inject(DestroyRef);
  afterNextRender(() => destroyRef.onDestroy(observe('ResizeObserver', [element], callback)));
}

/** Observes until the result is called. A DOM with no layout, such as jsdom, has no observers. */
export function observe(
  kind: 'ResizeObserver' | 'IntersectionObserver',
  elements: readonly Element[],
  callback: () => void,
): () => void {
  const observer = kind in globalThis ? new globalThis[kind](callback) : undefined;
  elements.forEach((element) => observer?.observe(element));
  return () => observer?.disconnect();
}
