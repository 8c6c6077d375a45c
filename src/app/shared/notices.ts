import { Injectable, signal } from '@angular/core';

export interface Notice {
  readonly kind: 'failed' | 'language' | 'outdated' | 'history';
  readonly act?: () => void;
}

/** Holds the notice that is shown in the bar under the header. */
@Injectable({ providedIn: 'root' })
export class Notices {
  private readonly shown = signal<Notice | undefined>(undefined);

  readonly current = this.shown.asReadonly();

  show(notice: Notice): void {
    this.shown.set(notice);
  }

  /** Dismisses the current notice. If `kind` is given, only a notice of that kind is dismissed. */
  dismiss(kind?: Notice['kind']): void {
    if (!kind || this.shown()?.kind === kind) this.shown.set(undefined);
  }
}
