let calm: MediaQueryList | undefined;

/**
 * Whether to skip animations: the player prefers reduced motion, or the DOM cannot animate, as in
 * jsdom.
 */
export function isMotionReduced(): boolean {
  if (typeof matchMedia !== 'function' || !('animate' in Element.prototype)) return true;
  return (calm ??= matchMedia('(prefers-reduced-motion: reduce)')).matches;
}

/** Plays a decorative animation, unless motion is reduced. */
export function playAnimation(
  element: Element | null | undefined,
  frames: PropertyIndexedKeyframes,
  options: KeyframeAnimationOptions,
): void {
  if (!isMotionReduced()) element?.animate(frames, { easing: 'ease-out', ...options });
}
