import {
  inject,
  provideAppInitializer,
  provideBrowserGlobalErrorListeners,
  type ApplicationConfig,
} from '@angular/core';
import { provideClientHydration, withEventReplay } from '@angular/platform-browser';
import { provideHanoi } from 'ngx-hanoi';
import { provideEventReplayCleanup } from './event-replay';
import { provideOfflineSupport } from './offline';
import { Pages } from './pages/pages';
import { provideLinks } from './sharing/provide-links';

export const appConfig: ApplicationConfig = {
  providers: [
    provideBrowserGlobalErrorListeners(),
    provideClientHydration(withEventReplay()),
    provideEventReplayCleanup(),
    provideOfflineSupport(),
    provideHanoi({
      storageKey: 'hanoi',
      keyScope: 'page',
      intro: true,
      review: async () => (await import('ngx-hanoi/analysis')).HanoiReviewDialog,
    }),
    provideAppInitializer(() => inject(Pages).show()),
    provideLinks(),
  ],
};
