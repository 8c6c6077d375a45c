import { afterNextRender, DestroyRef, inject } from '@angular/core';

/**
 * Calls back whenever an element's size changes, including when a hidden element is shown again.
 */
export function onResize(element: Element, callback: () => void): void {
  const destroyRef = inject(DestroyRef);
  afterNextRender(() => destroyRef.onDestroy(observe('ResizeObserver', [element], callback)));
}

/**
 * Observes elements until the returned function is called. Does nothing if the DOM lacks the
 * observer, as jsdom does.
 */
export function observe(
  kind: 'ResizeObserver' | 'IntersectionObserver',
  elements: readonly Element[],
  callback: () => void,
): () => void {
  const observer = kind in globalThis ? new globalThis[kind](callback) : undefined;
  elements.forEach((element) => observer?.observe(element));
  return () => observer?.disconnect();
}
