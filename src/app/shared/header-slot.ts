import { Injectable, signal, type Injector, type TemplateRef } from '@angular/core';

export interface PageGame {
  readonly menu: TemplateRef<unknown>;
  /** The game's injector. Settings and Help open through its dialogs, so that its clock stops. */
  readonly injector: Injector;
}

/** Lets a page with a game put its Game menu in the header. It is empty on every other page. */
@Injectable({ providedIn: 'root' })
export class HeaderSlot {
  readonly game = signal<PageGame | undefined>(undefined);
}
