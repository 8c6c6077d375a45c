import { FocusTrapFactory, LiveAnnouncer } from '@angular/cdk/a11y';
import { inject, Injector } from '@angular/core';

/** Gives a function that reads a text out to screen readers, even one that repeats the last. */
export function injectAnnounce(): (text: string) => void {
  // Inject LiveAnnouncer at first use, because it adds an element that must not be prerendered.
  const injector = inject(Injector);
  return (text) => {
    // LiveAnnouncer does not load the CSS that hides its element, but FocusTrapFactory does.
    injector.get(FocusTrapFactory);
    void injector.get(LiveAnnouncer).announce(text);
  };
}
