import { DestroyRef, EnvironmentInjector } from '@angular/core';
import { TestBed } from '@angular/core/testing';
import { ChildrenOutletContexts, PRIMARY_OUTLET, provideRouter } from '@angular/router';
import { RouterTestingHarness } from '@angular/router/testing';
import { provideServiceWorker } from '@angular/service-worker';
import { HANOI_STORAGE, HanoiStorageArea, type HanoiStorage } from 'ngx-hanoi';
import { routes } from '../app/app.routes';
import { ActiveMode } from '../app/player/mode';
import { provideMainGame } from '../app/shell/provide-main-game';
import { WITHOUT_FRAMES } from './open-game';

/** The app's routes at an address, as after a reload. */
export async function openApp(url: string, storage: HanoiStorage) {
  TestBed.resetTestingModule().configureTestingModule({
    providers: [
      provideRouter(routes),
      provideServiceWorker('', { enabled: false }),
      provideMainGame(),
      { provide: HANOI_STORAGE, useValue: storage },
      WITHOUT_FRAMES,
    ],
  });
  TestBed.inject(HanoiStorageArea).open('hanoi');
  TestBed.inject(ActiveMode);
  const harness = await RouterTestingHarness.create(url);

  // A mode's injector would outlive the test's, and its game would go on listening to the window.
  const frame = TestBed.inject(ChildrenOutletContexts).getContext(PRIMARY_OUTLET);
  const injector = frame?.children.getContext(PRIMARY_OUTLET)?.injector;
  if (injector && injector !== TestBed.inject(EnvironmentInjector)) {
    TestBed.inject(DestroyRef).onDestroy(() => injector.destroy());
  }
  return harness;
}
