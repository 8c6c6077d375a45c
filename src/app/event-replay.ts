import {
  afterNextRender,
  APP_ID,
  ApplicationRef,
  inject,
  provideAppInitializer,
  ɵJSACTION_BLOCK_ELEMENT_MAP as REPLAY_TARGETS,
  type EnvironmentProviders,
} from '@angular/core';

/** What the prerendered page's inline script listens with: element, event types and handler. */
interface EarlyListener {
  readonly c: EventTarget;
  readonly et: readonly string[];
  readonly etc: readonly string[];
  readonly h: EventListener;
}

/**
 * After replaying the events from before hydration, Angular 21 goes on collecting every event, and
 * every element that has a listener, and so keeps all closed dialogs in memory. No public call stops
 * that. `npm run bench -- heap` shows whether a later Angular still needs this.
 */
export function provideEventReplayCleanup(): EnvironmentProviders {
  return provideAppInitializer(() => {
    const app = inject(ApplicationRef);
    const { _ejsas } = globalThis as { _ejsas?: Record<string, EarlyListener | undefined> };
    const early = _ejsas?.[inject(APP_ID)];
    if (!early) return;
    const targets = inject(REPLAY_TARGETS);
    afterNextRender(async () => {
      await app.whenStable();
      early.et.forEach((type) => early.c.removeEventListener(type, early.h));
      early.etc.forEach((type) => early.c.removeEventListener(type, early.h, true));
      targets.set = (): typeof targets => targets;
    });
  });
}
