import { computed, effect, signal, untracked, type Signal } from '@angular/core';
import { PEGS, topDisk, type Move, type Peg, type Position } from 'ngx-hanoi/core';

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

/** The state of one drag at a time, and the choice of the peg that it ends on. */
export class DiskDrag {
  private readonly grip = signal<{ peg: Peg; position: Position } | null>(null);

  /** The CDK cannot cancel a drag, so a new id here replaces the drop lists instead. */
  readonly lists = signal([{ id: 0 }]);
  readonly from = computed(() => this.grip()?.peg);
  readonly over = signal<Peg | undefined>(undefined);
  /** A CSS `translate` that keeps the disk where the pointer took hold of it. */
  readonly offset = signal('');
  /** Whether the current press became a drag, so that its click is no tap. */
  hasDragged = false;

  constructor(private readonly scene: DragScene) {
    effect(() => {
      const grip = this.grip();
      if (!grip) return;
      const isStale = grip.position !== scene.position() || scene.locked();
      if (isStale || !topDisk(grip.position, grip.peg)) untracked(() => this.cancel());
    });
  }

  press(peg: Peg, { clientX: x, clientY: y }: PointerEvent): void {
    this.hasDragged = false;
    const disk = this.scene.board.querySelector(`[data-peg="${peg}"] .top`);
    const rect = disk?.getBoundingClientRect();
    const isOnDisk = rect && x >= rect.left && x <= rect.right && y >= rect.top && y <= rect.bottom;
    this.offset.set(isOnDisk ? `${rect.left - x}px ${rect.top - y}px` : '-50% -50%');
  }

  start(peg: Peg): void {
    this.hasDragged = true;
    this.grip.set({ peg, position: this.scene.position() });
  }

  follow(): void {
    this.over.set(this.pegUnderDisk());
  }

  /** Ends the drag. Gives the move that it asks for, if it ended over another peg. */
  release(event: MouseEvent | TouchEvent): Move | undefined {
    const from = this.from();
    const to = event.type === 'touchcancel' ? undefined : this.pegUnderDisk();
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
    const rect = this.previewRect();
    if (disk && rect) this.scene.onRelease({ disk, rect });
    this.grip.set(null);
    this.over.set(undefined);
  }

  private previewRect(): DOMRect | undefined {
    return this.scene.board.querySelector('.cdk-drag-preview')?.getBoundingClientRect();
  }

  /** The CDK would choose by the pointer, or by the last list crossed. Players aim the disk. */
  private pegUnderDisk(): Peg | undefined {
    const disk = this.previewRect();
    if (!disk) return undefined;
    const overlaps = [...this.scene.board.querySelectorAll('[data-peg]')].map((column) =>
      overlap(disk, column.getBoundingClientRect()),
    );
    const most = Math.max(...overlaps);
    return most > 0 ? PEGS[overlaps.indexOf(most)] : undefined;
  }
}

function overlap(one: DOMRect, other: DOMRect): number {
  const width = Math.min(one.right, other.right) - Math.max(one.left, other.left);
  const height = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
  return Math.max(width, 0) * Math.max(height, 0);
}
