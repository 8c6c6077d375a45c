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
    /**
     * Reuses the shadow root. A re-added element gets a new component, which calls this again, and
     * a second `attachShadow` would throw.
     */
    override attachShadow(options: ShadowRootInit): ShadowRoot {
      this.shadowRoot?.replaceChildren();
      return this.shadowRoot ?? super.attachShadow(options);
    }
  };
}

async function define(): Promise<void> {
  // A separate APP_ID stops its styles from clashing with those of an Angular app on the same page.
  const application = await createApplication({ providers: [{ provide: APP_ID, useValue: TAG }] });
  if (customElements.get(TAG)) application.destroy();
  else customElements.define(TAG, createElementClass(application));
}

// Server-side rendering may import this file too, and has no `customElements`.
if ('customElements' in globalThis) define().catch(console.error);
