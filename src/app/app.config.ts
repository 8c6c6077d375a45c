import {
  inject,
  isDevMode,
  provideAppInitializer,
  provideBrowserGlobalErrorListeners,
  provideEnvironmentInitializer,
  type ApplicationConfig,
} from '@angular/core';
import { provideClientHydration, withIncrementalHydration } from '@angular/platform-browser';
import {
  provideRouter,
  TitleStrategy,
  withInMemoryScrolling,
  withNavigationErrorHandler,
  withRouterConfig,
} from '@angular/router';
import { provideServiceWorker } from '@angular/service-worker';
import { routes } from './app.routes';
import { provideLanguages } from './languages/provide-languages';
import { speakPreferredLanguage } from './player/language-choice';
import { LoadFailures } from './shell/load-failures';
import { provideMainGame } from './shell/provide-main-game';
import { Titles } from './shell/titles';
import { Updates } from './shell/updates';

export const appConfig: ApplicationConfig = {
  providers: [
    provideBrowserGlobalErrorListeners(),
    provideClientHydration(withIncrementalHydration()),
    provideRouter(
      routes,
      withInMemoryScrolling({ scrollPositionRestoration: 'enabled' }),
      withRouterConfig({ resolveNavigationPromiseOnError: true }),
      withNavigationErrorHandler((failure) => void inject(LoadFailures).recoverPage(failure)),
    ),
    { provide: TitleStrategy, useClass: Titles },
    provideAppInitializer(speakPreferredLanguage),
    provideServiceWorker('ngsw-worker.js', { enabled: !isDevMode() }),
    provideEnvironmentInitializer(() => inject(Updates)),
    provideLanguages(),
    provideMainGame(),
  ],
};
