import { afterNextRender, inject, Injectable, Injector } from '@angular/core';
import { Subject, type Observable } from 'rxjs';

/**
 * Moves the focus to the game's main button (Start, or Open again after Close), for example when
 * the focused control is about to disappear.
 */
@Injectable()
export class MainButtonFocus {
  private readonly injector = inject(Injector);
  private readonly requests = new Subject<void>();

  /** Emits after the next render, so that a newly added button exists by then. */
  readonly requests$: Observable<void> = this.requests.asObservable();

  request(): void {
    afterNextRender(() => this.requests.next(), { injector: this.injector });
  }
}
