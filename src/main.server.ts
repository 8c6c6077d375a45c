// Runs at build time only, to prerender the pages.
import { mergeApplicationConfig, type ApplicationRef } from '@angular/core';
import { bootstrapApplication, type BootstrapContext } from '@angular/platform-browser';
import { provideRouter } from '@angular/router';
import { provideServerRendering, RenderMode, withRoutes } from '@angular/ssr';
import { App } from './app/app';
import { appConfig } from './app/app-config';
import { PAGES } from './app/pages/pages';

const config = mergeApplicationConfig(appConfig, {
  providers: [
    // Only tells the prerenderer which paths there are. No outlet shows these routes.
    provideRouter(PAGES.map(({ path }) => ({ path, children: [] }))),

    provideServerRendering(withRoutes([{ path: '**', renderMode: RenderMode.Prerender }])),
  ],
});

export default function bootstrap(context: BootstrapContext): Promise<ApplicationRef> {
  return bootstrapApplication(App, config, context);
}
