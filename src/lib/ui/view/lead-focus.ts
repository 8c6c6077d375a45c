import { afterNextRender, inject, Injectable, Injector } from '@angular/core';
import { Subject, type Observable } from 'rxjs';

/** Sends the focus to the game's leading button, when what had it is no place to go on from. */
@Injectable()
export class LeadFocus {
  private readonly injector = inject(Injector);
  private readonly requests = new Subject<void>();

  /** Emits after the next render, by which a button that the change brings is there. */
  readonly requests$: Observable<void> = this.requests.asObservable();

  request(): void {
    afterNextRender(() => this.requests.next(), { injector: this.injector });
  }
}
