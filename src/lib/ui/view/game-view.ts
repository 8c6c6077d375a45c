import { inject, Injectable, signal, type Signal } from '@angular/core';
import { Subject } from 'rxjs';
import { ClockHolds } from '../../session/clock-holds';
import { GameService } from '../../game/game-service';
import { observe } from './on-resize';

/** The play areas of all games. Not a service, since custom elements may be separate apps. */
const AREAS_ON_PAGE = new Set<Element>();

/**
 * Tracks where the game is on the page, and stops its clock while all its play areas are hidden.
 */
@Injectable()
export class GameView {
  private readonly holds = inject(ClockHolds);
  private readonly areas = new Set<Element>();
  private readonly enclosingModal = signal<Element | undefined>(undefined);
  private wasSeen = false;
  private release: (() => void) | undefined;

  /** The host's modal `<dialog>` that contains the game, if any. Everything outside it is inert. */
  readonly modal = this.enclosingModal.asReadonly();
  /** Emits when the game's last visible play area is hidden or removed. */
  readonly hidden$ = new Subject<void>();
  /** The CSS transform that moves and shrinks the board, so that the results do not cover it. */
  readonly boardTransform = signal<string | undefined>(undefined);
  /** The keys that the play area shows on its move buttons, for the introduction to list. */
  moveKeys: Signal<Readonly<Partial<Record<string, string>>> | undefined> | undefined;

  constructor() {
    // Also check at each clock tick, because IntersectionObserver does not fire when an area that
    // is scrolled out of view becomes hidden.
    inject(GameService).timer$.subscribe(() => this.checkVisibility());
  }

  /** Whether the game was visible earlier, and is now hidden. */
  get isHidden(): boolean {
    return this.release !== undefined;
  }

  /** The game's visible play area, if any. */
  get area(): Element | undefined {
    return [...this.areas].find(isInView);
  }

  /** The visible play areas of other games. */
  get neighbours(): Element[] {
    return [...AREAS_ON_PAGE].filter((area) => !this.areas.has(area) && isInView(area));
  }

  /** Tracks a play area's visibility until the returned function is called. */
  watch(area: Element): () => void {
    const stopObserving = observe('IntersectionObserver', [area], () => this.checkVisibility());
    this.areas.add(area);
    AREAS_ON_PAGE.add(area);
    return () => {
      stopObserving();
      AREAS_ON_PAGE.delete(area);
      this.areas.delete(area);
      this.checkVisibility();
    };
  }

  checkVisibility(): void {
    const seen = this.area;
    this.enclosingModal.set(seen && modalAround(seen));
    if (this.wasSeen === !!seen) return;
    this.wasSeen = !!seen;
    this.release?.();
    this.release = seen ? undefined : this.holds.hold('away');
    if (!seen) this.hidden$.next();
  }
}

/**
 * An inert area counts as hidden, because a deselected `mat-tab` becomes inert at once but stays
 * visible while it slides away.
 */
function isInView(area: Element): boolean {
  const isLeft = area.closest('[inert], dialog:modal')?.hasAttribute('inert');
  return !isLeft && (area.checkVisibility?.({ checkVisibilityCSS: true }) ?? area.isConnected);
}

/** The modal `<dialog>` that contains an element, looking through slots and shadow roots. */
function modalAround(element: Element): Element | undefined {
  if (element.matches('dialog:modal')) return element;
  const { assignedSlot, parentElement, parentNode } = element;
  const parent = assignedSlot ?? parentElement ?? (parentNode as Partial<ShadowRoot> | null)?.host;
  return parent && modalAround(parent);
}
