import {
  Directive,
  effect,
  inject,
  Injector,
  input,
  TemplateRef,
  untracked,
  ViewContainerRef,
  type Provider,
} from '@angular/core';

/**
 * Renders its content with providers that are computed at run time, such as the game for a link.
 * When the providers change, the content and the services are destroyed and recreated.
 */
@Directive({ selector: '[appWithProviders]' })
export class WithProviders {
  readonly providers = input.required<Provider[]>({ alias: 'appWithProviders' });

  constructor() {
    const [template, container, parent] = [
      inject(TemplateRef),
      inject(ViewContainerRef),
      inject(Injector),
    ];
    effect((onCleanup) => {
      const injector = Injector.create({ providers: this.providers(), parent });
      const view = untracked(() => container.createEmbeddedView(template, null, { injector }));
      onCleanup(() => {
        view.destroy();
        injector.destroy();
      });
    });
  }
}
