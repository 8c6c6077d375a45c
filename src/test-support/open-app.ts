import { EnvironmentInjector } from '@angular/core';
import { TestBed } from '@angular/core/testing';
import { provideRouter } from '@angular/router';
import { RouterTestingHarness } from '@angular/router/testing';
import { provideServiceWorker } from '@angular/service-worker';
import { deleteDB } from 'idb';
import {
  GameService,
  HANOI_STORAGE,
  HanoiDialogs,
  HanoiReplacedGame,
  HanoiSolver,
  type HanoiStorage,
} from 'ngx-hanoi';
import { routes } from '../app/app.routes';
import { Log } from '../app/profile/log/log';
import { HeaderSlot } from '../app/shared/header-slot';
import { provideMainGame } from '../app/shell/provide-main-game';
import { settle, WITHOUT_FRAMES } from './open-game';

let lastStorage: HanoiStorage | undefined;

/** Makes `storage` that of a browser with no databases, unless it is the one that was used last. */
export async function useBrowser(storage: HanoiStorage) {
  await leaveApp();
  if (storage === lastStorage) return;
  lastStorage = storage;
  sessionStorage.removeItem('hanoi:language');
  await Promise.all(['hanoi', 'hanoi-copy', 'hanoi-sittings'].map((name) => deleteDB(name)));
}

/** The app's routes at an address, as after a reload. Another `storage` is another browser. */
export async function openApp(url: string, storage: HanoiStorage) {
  await useBrowser(storage);
  TestBed.configureTestingModule({
    providers: [
      provideRouter(routes),
      provideServiceWorker('', { enabled: false }),
      provideMainGame(),
      { provide: HANOI_STORAGE, useValue: storage },
      WITHOUT_FRAMES,
    ],
  });
  return RouterTestingHarness.create(url);
}

/** Closes the app, and waits until the browser has released its locks. */
async function leaveApp() {
  TestBed.resetTestingModule();
  const { held = [] } = await navigator.locks.query();
  await Promise.all(held.map(({ name }) => navigator.locks.request(name!, () => undefined)));
}

/** Draws the page with all that the log has been given. IndexedDB answers on real time. */
export async function renderApp() {
  for (let round = 0; round < 3; round++) {
    await settle();
    TestBed.tick();
    // A transaction that writes waits for all earlier ones.
    await TestBed.inject(Log).read(
      (database) => database.transaction(['games', 'lessons'], 'readwrite').done,
    );
  }
  TestBed.tick();
}

/** The game on show or, on a page with none, Classic. */
export function shownGame() {
  const injector =
    TestBed.inject(HeaderSlot).game()?.injector ?? TestBed.inject(EnvironmentInjector);
  return {
    injector,
    game: injector.get(GameService),
    solver: injector.get(HanoiSolver),
    dialogs: injector.get(HanoiDialogs),
    replaced: injector.get(HanoiReplacedGame),
  };
}
