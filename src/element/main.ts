import { APP_ID, type ApplicationRef } from '@angular/core';
import { createCustomElement } from '@angular/elements';
import { createApplication } from '@angular/platform-browser';
import { ElementStrategy } from './element-strategy';
import { PuzzleElement } from './puzzle-element';

const TAG = 'hanoi-puzzle';

function createElementClass(application: ApplicationRef): CustomElementConstructor {
  const Base: new () => HTMLElement = createCustomElement(PuzzleElement, {
    injector: application.injector,
    strategyFactory: { create: () => new ElementStrategy(PuzzleElement, application) },
  });
  return class extends Base {
    /** An element that comes back to the page gets a new component, which asks for a second root. */
    override attachShadow(options: ShadowRootInit): ShadowRoot {
      this.shadowRoot?.replaceChildren();
      return this.shadowRoot ?? super.attachShadow(options);
    }
  };
}

async function define(): Promise<void> {
  // Its own id keeps its styles apart from those of an Angular app on the same page.
  const application = await createApplication({ providers: [{ provide: APP_ID, useValue: TAG }] });
  if (customElements.get(TAG)) application.destroy();
  else customElements.define(TAG, createElementClass(application));
}

// A server that renders the page may import this too.
if ('customElements' in globalThis) define().catch(console.error);
