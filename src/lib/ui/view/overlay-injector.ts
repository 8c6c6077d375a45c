import { OverlayContainer } from '@angular/cdk/overlay';
import { Injector, type DestroyableInjector, type Type } from '@angular/core';
import { GameView } from './game-view';

/**
 * Where to get the `services` that open an overlay. In a modal `<dialog>` they are new ones that
 * draw inside it, since the application's own container is inert. Destroy it with the overlay.
 */
export function overlayInjector(parent: Injector, services: Type<unknown>[]): DestroyableInjector {
  const view = parent.get(GameView);
  view.look();
  const modal = view.modal();
  const createContainer = (): OverlayContainer => {
    const container = new OverlayContainer();
    modal?.append(container.getContainerElement());
    return container;
  };
  const providers = modal
    ? [services, { provide: OverlayContainer, useFactory: createContainer }]
    : [];
  return Injector.create({ parent, providers });
}
