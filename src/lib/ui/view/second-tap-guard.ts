import { ApplicationRef, DestroyRef, DOCUMENT, inject, Injectable } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { fromEvent, merge, switchMap, takeUntil, timer, type Observable } from 'rxjs';
import { injectOutsideZone } from '../../game/clock';
import { HANOI_CONFIG } from '../../game/config';

const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PIXELS = 24;
const CONTROL = 'button, a, label, input, summary, [role=button], .cdk-overlay-backdrop';

interface Press {
  readonly event: UIEvent;
  readonly control: Element;
  readonly state: string;
}

/**
 * Drops the second half of a double tap, and the repeats of a held Enter, if the first press has
 * removed, covered, relabelled or toggled its own control.
 */
@Injectable()
export class SecondTapGuard {
  private readonly document = inject(DOCUMENT);
  private readonly destroyRef = inject(DestroyRef);
  private readonly application = inject(ApplicationRef);
  /** With `keyScope: 'page'` the game owns the page, so guard every control on it. */
  private readonly scope = inject(HANOI_CONFIG).keyScope === 'page' ? '*' : '.hanoi-theme';
  private first: Press | undefined;
  private isMouse = false;
  private isDropping = false;

  constructor() {
    this.capture<PointerEvent>('pointerdown').subscribe((event) => {
      const isStray = isSoonAfter(this.first?.event, event) && this.hasChanged(event);
      // A slider reacts to `pointerdown`, so it cannot wait for the click count in `mousedown`.
      if (isStray) event.stopPropagation();
      this.isMouse = event.pointerType === 'mouse';
      if (!this.isMouse) this.recordPress(event, isStray);
    });
    this.capture<MouseEvent>('mousedown').subscribe((event) => {
      if (this.isMouse) this.recordPress(event, event.detail > 1 && this.hasChanged(event));
    });
    this.capture<KeyboardEvent>('keydown').subscribe((event) => {
      if (!event.repeat) this.recordPress(event, false);
      else if (event.key === 'Enter' && this.hasChanged(event)) drop(event);
    });
    // Listen for `touchstart` only just after a tap, because a non-passive touch listener delays
    // scrolling.
    const outsideZone = injectOutsideZone();
    const secondTouches$ = this.capture('touchend').pipe(
      switchMap(() =>
        this.capture('touchstart').pipe(takeUntil(outsideZone(timer(DOUBLE_TAP_MS)))),
      ),
      takeUntilDestroyed(),
    );
    merge(secondTouches$, this.capture('mousedown'), this.capture('click')).subscribe((event) => {
      // A click by key or screen reader has a detail of 0.
      if (this.isDropping && (event.type !== 'click' || event.detail > 0)) drop(event);
    });
  }

  private recordPress(event: UIEvent, isStray: boolean): void {
    this.isDropping = isStray;
    if (isStray) return;
    const path = event.composedPath().filter((node) => node instanceof Element);
    const control = path.find((element) => element.matches(CONTROL));
    const isOurs = path.some((element) => element.matches(this.scope));
    this.first = control && isOurs ? { event, control, state: stateOf(control) } : undefined;
  }

  /** Whether `next` would do something other than what the first press did. */
  private hasChanged(next: UIEvent): boolean {
    if (!this.first || !next.isTrusted) return false;
    const { event, control, state } = this.first;
    // Render first, because on a busy page the first press may not have updated the DOM yet.
    this.application.tick();
    if (!control.isConnected || stateOf(control) !== state) return true;
    if (next.composedPath().includes(control)) return false;
    const root = control.getRootNode() as Document | ShadowRoot;
    return !(
      event instanceof MouseEvent &&
      control.contains(root.elementFromPoint(event.clientX, event.clientY))
    );
  }

  private capture<E extends UIEvent>(type: string): Observable<E> {
    const options = { capture: true, passive: false };
    return fromEvent<E>(this.document, type, options).pipe(takeUntilDestroyed(this.destroyRef));
  }
}

/**
 * A control's label and state as a string, to detect that a press has changed it. A peg always
 * gives '', because its label and state change with every move.
 */
function stateOf(control: Element): string {
  const target = (control instanceof HTMLLabelElement && control.control) || control;
  if (!target.matches('button')) return target.matches(':checked, [open] > summary') ? 'on' : '';
  const { ariaLabel, textContent, ariaExpanded, ariaPressed, ariaChecked } = target;
  return [ariaLabel ?? textContent, ariaExpanded, ariaPressed, ariaChecked].join();
}

function isSoonAfter(first: UIEvent | undefined, next: MouseEvent): boolean {
  return (
    first instanceof MouseEvent &&
    next.timeStamp - first.timeStamp <= DOUBLE_TAP_MS &&
    Math.hypot(next.clientX - first.clientX, next.clientY - first.clientY) <= DOUBLE_TAP_PIXELS
  );
}

function drop(event: Event): void {
  event.stopPropagation();
  event.preventDefault();
}
