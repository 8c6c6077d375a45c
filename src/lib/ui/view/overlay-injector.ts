import { OverlayContainer } from '@angular/cdk/overlay';
import { Injector, type DestroyableInjector, type Type } from '@angular/core';
import { GameView } from './game-view';

/**
 * Returns an injector for the `services` that open an overlay. If the game is in a modal
 * `<dialog>`, it has new instances that render inside that dialog, because the application's
 * overlay container is inert. Destroy the injector when the overlay closes.
 */
export function overlayInjector(parent: Injector, services: Type<unknown>[]): DestroyableInjector {
  const view = parent.get(GameView);
  view.checkVisibility();
  const modal = view.modal();
  const createContainer = (): OverlayContainer => {
    const container = new OverlayContainer();
    modal?.append(container.getContainerElement());
    return container;
  };
  const providers = modal
    ? [services, { provide: OverlayContainer, useFactory: createContainer }]
    : [];
  const injector = Injector.create({ parent, providers });
  // An overlay is outside the game, so it cannot inherit the font that the host has set around it.
  const font = view.area ? getComputedStyle(view.area).fontFamily : null;
  injector.get(OverlayContainer).getContainerElement().style.setProperty('--_hanoi-font', font);
  return injector;
}
