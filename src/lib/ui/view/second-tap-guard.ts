import { DOCUMENT, inject, Injectable } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { fromEvent, type Observable } from 'rxjs';
import { HANOI_CONFIG } from '../../game/config';

const DOUBLE_TAP_MS = 450;
const DOUBLE_TAP_PIXELS = 24;
const CONTROL = 'button, a, label, [role=button], .cdk-overlay-backdrop';

interface Tap {
  readonly control: Element;
  readonly press: PointerEvent;
}

/** Drops the second half of a double tap if the first has removed or covered its own button. */
@Injectable()
export class SecondTapGuard {
  private readonly document = inject(DOCUMENT);
  /** A game that hears the whole page's keys has the page to itself. */
  private readonly scope = inject(HANOI_CONFIG).keyScope === 'page' ? '*' : '.hanoi-theme';
  private first: Tap | undefined;
  private isDropping = false;

  constructor() {
    this.capture<PointerEvent>('pointerdown').subscribe((press) => {
      this.isDropping = press.isTrusted && !!this.first && fallsThrough(this.first, press);
      if (this.isDropping) return press.stopPropagation();
      const path = press.composedPath().filter((node) => node instanceof Element);
      const control = path.find((element) => element.matches(CONTROL));
      const isOurs = path.some((element) => element.matches(this.scope));
      this.first = control && isOurs ? { control, press } : undefined;
    });
    this.capture('keydown').subscribe(() => (this.first = undefined));
    for (const type of ['mousedown', 'click']) {
      this.capture<MouseEvent>(type).subscribe((event) => {
        // A click by key or screen reader has a detail of 0.
        if (!this.isDropping || event.detail === 0) return;
        event.stopPropagation();
        event.preventDefault();
      });
    }
  }

  private capture<E extends Event>(type: string): Observable<E> {
    return fromEvent<E>(this.document, type, { capture: true }).pipe(takeUntilDestroyed());
  }
}

function fallsThrough({ control, press }: Tap, next: PointerEvent): boolean {
  const gap = Math.hypot(next.clientX - press.clientX, next.clientY - press.clientY);
  if (next.timeStamp - press.timeStamp > DOUBLE_TAP_MS || gap > DOUBLE_TAP_PIXELS) return false;
  if (!control.isConnected) return true;
  const root = control.getRootNode() as Document | ShadowRoot;
  return (
    !next.composedPath().includes(control) &&
    !control.contains(root.elementFromPoint(press.clientX, press.clientY))
  );
}
