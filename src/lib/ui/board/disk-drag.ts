import { computed, effect, signal, untracked, type Signal } from '@angular/core';
import { topDisk, type Move, type Peg, type Position } from 'ngx-hanoi/core';

/** A disk that has been let go, and where on the screen. */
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

/** The state of one drag at a time, and the choice of the peg that it ends on. */
export class DiskDrag {
  private readonly grip = signal<{ peg: Peg; position: Position } | null>(null);
  /** Not the touch's target, which outside a shadow root is the same for every finger. */
  private finger: number | undefined;
  /** The disk's box relative to the pointer, and on the screen. */
  private held: DOMRect | undefined;
  private rect: DOMRect | undefined;

  /** The CDK cannot cancel a drag, so a new id here replaces the drop lists instead. */
  readonly lists = signal([{ id: 0 }]);
  readonly from = computed(() => this.grip()?.peg);
  readonly over = signal<Peg | undefined>(undefined);
  /** The preview's box, which keeps the disk where the pointer took hold of it. */
  readonly previewBox = signal<Record<string, string>>({});
  /** How the board's ancestors scale it. The preview is in the top layer, which they do not reach. */
  readonly scale = signal(1);
  /** Their CSS `zoom` does reach it, but the CDK places it in the screen's pixels. */
  readonly zoom = signal(1);
  /** The window has lost the focus since the press, so its release may never be heard. */
  readonly isAbandoned = signal(false);
  /** Whether the current press became a drag, so that its click is no tap. */
  hasDragged = false;

  constructor(private readonly scene: DragScene) {
    const noteFinger = ({ changedTouches }: TouchEvent): void => {
      if (!this.grip()) this.finger = changedTouches[0].identifier;
    };
    // Passive, which a template's listener cannot be, so that scrolling never waits for it.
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
    this.held = isOnDisk
      ? new DOMRect(left - x, top - y, width, height)
      : new DOMRect(-width / 2, -height / 2, width, height);
    const translate = `${this.held.x}px ${this.held.y}px`;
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

  /** Works from the event, since after a flick the preview has not caught up with the pointer. */
  follow(event: PointerInput): void {
    const pointer =
      'touches' in event
        ? [...event.touches, ...event.changedTouches].find(
            ({ identifier }) => identifier === this.finger,
          )
        : event;
    if (!pointer || !this.held) return;
    const { x, y, width, height } = this.held;
    this.rect = new DOMRect(pointer.clientX + x, pointer.clientY + y, width, height);
    this.over.set(this.pegUnder(this.rect));
  }

  /** Ends the drag. Gives the move that it asks for, if it ended over another peg. */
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

  /** The CDK ends a drag when any finger or button is lifted, so those must not reach it. */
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

  /** The CDK would choose by the pointer, or by the last list crossed. Players aim the disk. */
  private pegUnder({ x, y, width, height }: DOMRect): Peg | undefined {
    // One that is held just above the board falls onto it.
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

/** How much larger an element is drawn than it is laid out. */
export function scaleOf(element: HTMLElement): number {
  return element.getBoundingClientRect().width / parseFloat(getComputedStyle(element).width);
}
