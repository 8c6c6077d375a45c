import { Injectable } from '@angular/core';
import { Subject, type Observable } from 'rxjs';

/** Sends the focus to the game's leading button, when what had it is no place to go on from. */
@Injectable()
export class LeadFocus {
  private readonly requests = new Subject<void>();

  readonly requests$: Observable<void> = this.requests.asObservable();

  request(): void {
    this.requests.next();
  }
}
