import { createComponent, type ApplicationRef, type ComponentRef, type Type } from '@angular/core';
import type { NgElementStrategy } from '@angular/elements';
import { NEVER } from 'rxjs';

/**
 * Gives an element a component whenever it is in the page. Angular's own strategy leaves one that
 * comes back empty, and forgets its inputs.
 */
export class ElementStrategy implements NgElementStrategy {
  readonly events = NEVER;

  private readonly inputs = new Map<string, unknown>();
  private component: ComponentRef<unknown> | undefined;
  private leaving: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly type: Type<unknown>,
    private readonly application: ApplicationRef,
  ) {}

  connect(hostElement: HTMLElement): void {
    clearTimeout(this.leaving);
    if (this.component) return;
    const environmentInjector = this.application.injector;
    this.component = createComponent(this.type, { environmentInjector, hostElement });
    for (const [name, value] of this.inputs) this.component.setInput(name, value);
    this.application.attachView(this.component.hostView);
    this.component.changeDetectorRef.detectChanges();
  }

  disconnect(): void {
    // An element that is only being moved is back by then, and keeps its game.
    this.leaving = setTimeout(() => this.destroy());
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
    // Angular has taken it out of its parent, which may come back to the page.
    parentNode?.insertBefore(element, nextSibling);
  }
}
