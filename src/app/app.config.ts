import {
  inject,
  isDevMode,
  provideBrowserGlobalErrorListeners,
  type ApplicationConfig,
} from '@angular/core';
import { provideClientHydration, withIncrementalHydration } from '@angular/platform-browser';
import {
  provideRouter,
  withInMemoryScrolling,
  withNavigationErrorHandler,
  withRouterConfig,
} from '@angular/router';
import { provideServiceWorker } from '@angular/service-worker';
import { provideHanoi, withCapability, withLoadFailureHandler } from 'ngx-hanoi';
import { routes } from './app.routes';
import { Drafts } from './shared/drafts';
import { Loading } from './shell/loading';
import { PersistentStorage } from './shell/persistent-storage';
import { Theme } from './shell/theme';

export const appConfig: ApplicationConfig = {
  providers: [
    provideBrowserGlobalErrorListeners(),
    provideClientHydration(withIncrementalHydration()),
    provideRouter(
      routes,
      withInMemoryScrolling({ scrollPositionRestoration: 'enabled' }),
      withRouterConfig({ resolveNavigationPromiseOnError: true }),
      withNavigationErrorHandler((failure) => void inject(Loading).recoverPage(failure)),
    ),
    provideServiceWorker('ngsw-worker.js', { enabled: !isDevMode() }),
    provideHanoi(
      {
        storageKey: 'hanoi',
        keyScope: 'page',
        intro: true,
        incrementalHydration: true,
        review: async () => (await import('ngx-hanoi/analysis')).HanoiReviewDialog,
      },
      withCapability(Theme),
      withCapability(Drafts),
      withCapability(PersistentStorage),
      withLoadFailureHandler((failure) => void inject(Loading).report(failure)),
    ),
  ],
};
