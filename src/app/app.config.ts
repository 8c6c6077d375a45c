import {
  inject,
  isDevMode,
  provideAppInitializer,
  provideBrowserGlobalErrorListeners,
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
import { withCapability } from 'ngx-hanoi';
import { routes } from './app.routes';
import { provideMode } from './play/mode';
import { DraftEraser } from './shared/draft-eraser';
import { LanguageChoice, speakPreferredLanguage } from './shell/language-choice';
import { Loading } from './shell/loading';
import { Theme } from './shell/theme';
import { Titles } from './shell/titles';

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
    { provide: TitleStrategy, useClass: Titles },
    provideAppInitializer(speakPreferredLanguage),
    provideServiceWorker('ngsw-worker.js', { enabled: !isDevMode() }),
    // Classic is the main game. Every other mode is a side game, in its route.
    provideMode(
      'classic',
      { storageKey: 'hanoi' },
      withCapability(Theme),
      withCapability(LanguageChoice),
      withCapability(DraftEraser),
    ),
  ],
};
