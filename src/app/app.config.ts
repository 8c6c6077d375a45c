import { LocationStrategy, TrailingSlashPathLocationStrategy } from '@angular/common';
import {
  inject,
  isDevMode,
  provideBrowserGlobalErrorListeners,
  provideEnvironmentInitializer,
  type ApplicationConfig,
} from '@angular/core';
import { provideClientHydration } from '@angular/platform-browser';
import {
  provideRouter,
  TitleStrategy,
  UrlSerializer,
  withInMemoryScrolling,
  withNavigationErrorHandler,
  withRouterConfig,
} from '@angular/router';
import { provideServiceWorker, SwRegistrationOptions } from '@angular/service-worker';
import { HANOI_STORAGE } from 'ngx-hanoi';
import { routes } from './app.routes';
import { provideLanguages } from './languages/provide-languages';
import { ProfileStorage } from './profile/profile-storage';
import { injectIsEmbedded } from './shared/is-embedded';
import { AddressSerializer } from './shared/links/address-serializer';
import { isFramed } from './shared/parent-frame';
import { LoadFailures } from './shell/load-failures';
import { provideMainGame } from './shell/provide-main-game';
import { Titles } from './shell/titles';
import { Updates } from './shell/updates';

export const appConfig: ApplicationConfig = {
  providers: [
    provideBrowserGlobalErrorListeners(),
    provideClientHydration(),
    provideRouter(
      routes,
      withInMemoryScrolling({ scrollPositionRestoration: 'enabled' }),
      withRouterConfig({ resolveNavigationPromiseOnError: true }),
      withNavigationErrorHandler((failure) => void inject(LoadFailures).recoverPage(failure)),
    ),
    // Put a slash after each path: every page is a folder, and S3 drops the query when it redirects
    // `/set?…` to `/set/`.
    { provide: LocationStrategy, useClass: TrailingSlashPathLocationStrategy },
    { provide: UrlSerializer, useClass: AddressSerializer },
    { provide: TitleStrategy, useClass: Titles },
    provideServiceWorker('ngsw-worker.js'),
    // No service worker in an iframe, or embedding one puzzle would download and cache the whole
    // app.
    {
      provide: SwRegistrationOptions,
      useFactory: () => ({ enabled: !isDevMode() && !injectIsEmbedded() && !isFramed() }),
    },
    provideEnvironmentInitializer(() => inject(Updates)),
    { provide: HANOI_STORAGE, useExisting: ProfileStorage },
    provideLanguages(),
    provideMainGame(),
  ],
};
