import { Injectable, signal } from '@angular/core';

export interface Notice {
  readonly kind: 'failed' | 'language' | 'outdated' | 'history';
  readonly act?: () => void;
}

/** What the bar under the header tells the player, and offers. */
@Injectable({ providedIn: 'root' })
export class Notices {
  private readonly shown = signal<Notice | undefined>(undefined);

  readonly current = this.shown.asReadonly();

  show(notice: Notice): void {
    this.shown.set(notice);
  }

  /** Takes down any notice, or only one of this kind. */
  dismiss(kind?: Notice['kind']): void {
    if (!kind || this.shown()?.kind === kind) this.shown.set(undefined);
  }
}
