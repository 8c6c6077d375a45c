import {
  afterNextRender,
  isDevMode,
  provideAppInitializer,
  type EnvironmentProviders,
} from '@angular/core';

/**
 * Registers Angular's service worker. A new version downloads in the background and waits for the
 * next visit, so the app needs none of the 2 kB that `provideServiceWorker` would add.
 */
export function provideOfflineSupport(): EnvironmentProviders {
  return provideAppInitializer(() => {
    afterNextRender(() => {
      if (isDevMode() || !('serviceWorker' in navigator)) return;
      navigator.serviceWorker
        .register('ngsw-worker.js')
        .catch((error: unknown) => console.warn('The game will not work offline.', error));
    });
  });
}
