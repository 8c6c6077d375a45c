import { createComponent, type ApplicationRef, type ComponentRef, type Type } from '@angular/core';
import type { NgElementStrategy } from '@angular/elements';
import { NEVER } from 'rxjs';

/**
 * Creates the component each time the element is added to the page. Angular's default strategy
 * leaves a re-added element empty, and forgets its inputs.
 */
export class ElementStrategy implements NgElementStrategy {
  readonly events = NEVER;

  private readonly inputs = new Map<string, unknown>();
  private component: ComponentRef<unknown> | undefined;
  private destroyTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly type: Type<unknown>,
    private readonly application: ApplicationRef,
  ) {}

  connect(hostElement: HTMLElement): void {
    clearTimeout(this.destroyTimer);
    if (this.component) return;
    const environmentInjector = this.application.injector;
    this.component = createComponent(this.type, { environmentInjector, hostElement });
    for (const [name, value] of this.inputs) this.component.setInput(name, value);
    this.application.attachView(this.component.hostView);
    this.component.changeDetectorRef.detectChanges();
  }

  disconnect(): void {
    // Wait a task, so that an element that is only being moved reconnects without losing its game.
    this.destroyTimer = setTimeout(() => this.destroy());
  }

  getInputValue(name: string): unknown {
    return this.inputs.get(name);
  }

  setInputValue(name: string, value: unknown): void {
    this.inputs.set(name, value);
    this.component?.setInput(name, value);
  }

  private destroy(): void {
    if (!this.component) return;
    const element = this.component.location.nativeElement as HTMLElement;
    const { parentNode, nextSibling } = element;
    this.component.destroy();
    this.component = undefined;
    // Destroying the component detached the element. Put it back, since its parent may be re-added
    // to the page.
    parentNode?.insertBefore(element, nextSibling);
  }
}
