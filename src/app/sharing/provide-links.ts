import { PlatformLocation } from '@angular/common';
import {
  afterNextRender,
  inject,
  Injector,
  provideAppInitializer,
  type EnvironmentProviders,
} from '@angular/core';

/** Opens a puzzle link. The code for that loads only if the address is one. */
export function provideLinks(): EnvironmentProviders {
  return provideAppInitializer(async () => {
    const { search } = inject(PlatformLocation);
    const injector = inject(Injector);
    if (!/[?&](disks|start|goal|moves)=/i.test(search)) return;
    const { LinkOpener } = await import('./link-opener');
    const opener = injector.get(LinkOpener);
    afterNextRender(() => void opener.open(search), { injector });
  });
}
