import {
  isDevMode,
  provideBrowserGlobalErrorListeners,
  type ApplicationConfig,
} from '@angular/core';
import { provideClientHydration, withIncrementalHydration } from '@angular/platform-browser';
import { provideRouter, type Routes } from '@angular/router';
import { provideServiceWorker } from '@angular/service-worker';
import { provideHanoi } from 'ngx-hanoi';
import { PlayPage } from './play/play-page';

const routes: Routes = [
  { path: '', component: PlayPage, title: 'Tower of Hanoi' },
  { path: '**', redirectTo: '' },
];

export const appConfig: ApplicationConfig = {
  providers: [
    provideBrowserGlobalErrorListeners(),
    provideRouter(routes),
    // Incremental hydration brings event replay with it.
    provideClientHydration(withIncrementalHydration()),
    // Nothing reloads the page for an update: a new version waits for the next visit.
    provideServiceWorker('ngsw-worker.js', { enabled: !isDevMode() }),
    provideHanoi({ storageKey: 'hanoi', keyScope: 'page', intro: true }),
  ],
};
