import { APP_ID, type Injector } from '@angular/core';
import { createCustomElement } from '@angular/elements';
import { createApplication } from '@angular/platform-browser';
import { PuzzleElement } from './puzzle-element';

const TAG = 'hanoi-puzzle';

/** Angular's own type has these as abstract, so that a subclass could not call them. */
interface ElementClass {
  readonly observedAttributes: string[];
  new (): HTMLElement & {
    connectedCallback(): void;
    attributeChangedCallback(name: string, before: string | null, value: string | null): void;
  };
}

function createElementClass(injector: Injector): CustomElementConstructor {
  const Base: ElementClass = createCustomElement(PuzzleElement, { injector });
  // An element that comes back to the page gets a new component. Angular would give that no
  // attributes, and would ask for a second shadow root.
  return class extends Base {
    override connectedCallback(): void {
      for (const { name, value } of this.shadowRoot ? this.attributes : []) {
        if (Base.observedAttributes.includes(name))
          this.attributeChangedCallback(name, null, value);
      }
      super.connectedCallback();
    }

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
  else customElements.define(TAG, createElementClass(application.injector));
}

// A server that renders the page may import this too.
if ('customElements' in globalThis) define().catch(console.error);
