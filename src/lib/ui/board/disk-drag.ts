import { computed, effect, signal, untracked, type Signal } from '@angular/core';
import { topDisk, type Move, type Peg, type Position } from 'ngx-hanoi/core';

/** A disk that was just dropped, and its box on the screen at that moment. */
export interface Release {
  readonly disk: number;
  readonly rect: DOMRect;
}

interface DragScene {
  readonly board: HTMLElement;
  readonly position: Signal<Position>;
  readonly locked: Signal<boolean>;
  readonly onRelease: (release: Release) => void;
}

type PointerInput = MouseEvent | TouchEvent;

/** Tracks the current drag, and decides which peg it ends on. */
export class DiskDrag {
  private readonly grip = signal<{ peg: Peg; position: Position } | null>(null);
  /**
   * The identifier of the dragging touch. A touch's target would not do: seen from outside a shadow
   * root, it is the same for every finger.
   */
  private finger: number | undefined;
  /**
   * The dragged disk's box: `boxFromPointer` is relative to the pointer, `rect` to the viewport.
   */
  private boxFromPointer: DOMRect | undefined;
  private rect: DOMRect | undefined;

  /** The CDK cannot cancel a drag, so a new id here replaces the drop lists instead. */
  readonly lists = signal([{ id: 0 }]);
  readonly from = computed(() => this.grip()?.peg);
  readonly over = signal<Peg | undefined>(undefined);
  /** Styles for the drag preview, which hold the disk at the point where the pointer grabbed it. */
  readonly previewBox = signal<Record<string, string>>({});
  /**
   * The scale that ancestors' transforms give the board. The preview is in the top layer, where
   * they do not apply, so it is scaled to match.
   */
  readonly scale = signal(1);
  /**
   * The board's CSS `zoom`. The preview cancels it, because the CDK positions in unzoomed pixels,
   * and the disk inside applies it again.
   */
  readonly zoom = signal(1);
  /** Whether the window has lost focus since the press, so the release event may never arrive. */
  readonly isAbandoned = signal(false);
  /** Whether the current press became a drag, in which case its click is not a tap. */
  hasDragged = false;

  constructor(private readonly scene: DragScene) {
    const noteFinger = ({ changedTouches }: TouchEvent): void => {
      if (!this.grip()) this.finger = changedTouches[0].identifier;
    };
    // Added by hand because a template listener cannot be passive, and would delay scrolling.
    scene.board.addEventListener('touchstart', noteFinger, { capture: true, passive: true });

    effect((onCleanup) => {
      const grip = this.grip();
      if (!grip) return;
      onCleanup(this.ignoreOtherPointers());
      const isStale = grip.position !== scene.position() || scene.locked() || this.isAbandoned();
      if (isStale || !topDisk(grip.position, grip.peg)) untracked(() => this.cancel());
    });
  }

  press(peg: Peg, { clientX: x, clientY: y }: PointerEvent): void {
    if (this.grip()) return;
    this.hasDragged = false;
    this.isAbandoned.set(false);
    const disk = this.scene.board.querySelector(
      `[data-disk="${topDisk(this.scene.position(), peg)}"]`,
    );
    if (!disk) return;
    const { left, right, top, bottom, width, height } = disk.getBoundingClientRect();
    const isOnDisk = x >= left && x <= right && y >= top && y <= bottom;
    this.boxFromPointer = isOnDisk
      ? new DOMRect(left - x, top - y, width, height)
      : new DOMRect(-width / 2, -height / 2, width, height);
    const translate = `${this.boxFromPointer.x}px ${this.boxFromPointer.y}px`;
    const zoom = this.scene.board.currentCSSZoom || 1;
    const size = { width: `${width}px`, height: `${height}px` };
    this.previewBox.set({ translate, ...size, zoom: `${1 / zoom}` });
    this.zoom.set(zoom);
    this.scale.set(scaleOf(this.scene.board) / zoom);
  }

  start(peg: Peg, event: PointerInput): void {
    this.hasDragged = true;
    this.grip.set({ peg, position: this.scene.position() });
    this.follow(event);
  }

  /**
   * Updates the peg under the disk. Uses the event's coordinates, because after a fast flick the
   * preview lags behind the pointer.
   */
  follow(event: PointerInput): void {
    const pointer =
      'touches' in event
        ? [...event.touches, ...event.changedTouches].find(
            ({ identifier }) => identifier === this.finger,
          )
        : event;
    if (!pointer || !this.boxFromPointer) return;
    const { x, y, width, height } = this.boxFromPointer;
    this.rect = new DOMRect(pointer.clientX + x, pointer.clientY + y, width, height);
    this.over.set(this.pegUnder(this.rect));
  }

  /** Ends the drag, and returns the requested move if it ended over another peg. */
  release(event: PointerInput): Move | undefined {
    this.follow(event);
    const from = this.from();
    const to = event.type === 'touchcancel' || this.isAbandoned() ? undefined : this.over();
    this.letGo();
    return from && to && from !== to ? { from, to } : undefined;
  }

  cancel(): void {
    if (!this.grip()) return;
    this.letGo();
    this.lists.update(([{ id }]) => [{ id: id + 1 }]);
  }

  private letGo(): void {
    const grip = this.grip();
    const disk = grip && topDisk(grip.position, grip.peg);
    if (disk && this.rect) this.scene.onRelease({ disk, rect: this.rect });
    this.grip.set(null);
    this.over.set(undefined);
  }

  /**
   * The CDK ends a drag when any finger or mouse button is released, so hide other pointers'
   * releases from it until the returned function is called.
   */
  private ignoreOtherPointers(): () => void {
    const listening = new AbortController();
    const stopIfOther = (event: PointerInput): void => {
      const isOther =
        'touches' in event
          ? [...event.touches].some(({ identifier }) => identifier === this.finger)
          : event.button !== 0;
      if (isOther) event.stopPropagation();
    };
    for (const type of ['mouseup', 'touchend'] as const) {
      addEventListener(type, stopIfOther, { capture: true, signal: listening.signal });
    }
    return () => listening.abort();
  }

  /**
   * The peg that the disk overlaps most. Players aim with the disk, whereas the CDK would go by the
   * pointer or by the last list crossed.
   */
  private pegUnder({ x, y, width, height }: DOMRect): Peg | undefined {
    // Extend the box downwards, so that a disk dropped just above the board still lands on a peg.
    const disk = new DOMRect(x, y, width, height * 2);
    const columns = [...this.scene.board.querySelectorAll<HTMLElement>('[data-peg]')];
    const overlaps = columns.map((column) => overlap(disk, column.getBoundingClientRect()));
    const most = Math.max(...overlaps);
    return most > 0 ? (columns[overlaps.indexOf(most)].dataset['peg'] as Peg) : undefined;
  }
}

function overlap(one: DOMRect, other: DOMRect): number {
  const width = Math.min(one.right, other.right) - Math.max(one.left, other.left);
  const height = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
  return Math.max(width, 0) * Math.max(height, 0);
}

/** The ratio of an element's width on screen to its layout width, after transforms and zoom. */
export function scaleOf(element: HTMLElement): number {
  return element.getBoundingClientRect().width / parseFloat(getComputedStyle(element).width);
}
