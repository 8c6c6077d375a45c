let calm: MediaQueryList | undefined;

/** Whether the player has asked their system for less motion, or nothing can move, as in jsdom. */
export function isCalm(): boolean {
  if (typeof matchMedia !== 'function' || !('animate' in Element.prototype)) return true;
  return (calm ??= matchMedia('(prefers-reduced-motion: reduce)')).matches;
}

/** Plays an animation that only adds to what the page already says, unless motion is reduced. */
export function flourish(
  element: Element | null | undefined,
  frames: PropertyIndexedKeyframes,
  options: KeyframeAnimationOptions,
): void {
  if (!isCalm()) element?.animate(frames, { easing: 'ease-out', ...options });
}
