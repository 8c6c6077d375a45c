import { diskCount, disksOn, pegIndex, pegOf, type Peg, type Position } from 'ngx-hanoi/core';
import { flourish, isCalm } from '../view/animate';
import { scaleOf, type Release } from './disk-drag';

/** What one frame of the board showed. */
export interface Scene {
  readonly position: Position;
  readonly lifted?: Peg;
}

/** A disk that may not go on another. */
export interface HanoiClash {
  readonly disk: number;
  readonly onto: number;
}

type Sizes = Record<'slot' | 'lift' | 'column', number>;
/** From where the disk rests, in pixels. */
type Offset = [x: number, y: number];

/** Shorter than this, a flight is a flicker. */
const SHORTEST_MS = 50;

/** Flies a disk up, across and down to where it already is. The next change cuts it short. */
export class DiskMotion {
  private shown: Scene | undefined;
  private released: Release | undefined;
  private flight: Animation | undefined;
  private sizes: Sizes | undefined;

  constructor(private readonly board: HTMLElement) {}

  /** Call when the board's size has changed. Measuring at each move would lay it out twice. */
  remeasure(): void {
    this.sizes = undefined;
  }

  /** Makes the next flight start where a drag ended. */
  startFrom(release: Release): void {
    this.released = release;
  }

  /** Call after the scene has been rendered. */
  show(scene: Scene, duration: number): void {
    const { shown: before, released } = this;
    this.shown = scene;
    this.released = undefined;
    if (!before || (before.position === scene.position && !released)) return;
    this.flight?.cancel();
    if (diskCount(before.position) !== diskCount(scene.position)) this.remeasure();
    if (duration < SHORTEST_MS || isCalm()) return;

    const disk = released?.disk ?? onlyMovedDisk(before.position, scene.position);
    const element = this.find(disk);
    if (!disk || !element) return;
    const sizes = (this.sizes ??= sizesAt(element));
    const high = levelOf(scene.position, disk) * sizes.slot - sizes.lift;
    const path = released
      ? pathFromRelease(released.rect, element, high)
      : pathFromPeg(before, scene.position, disk, high, sizes);

    const frames = path.map(([x, y]) => ({ transform: `translate(${x}px, ${y}px)` }));
    const share = path.length > 3 ? 1 : 0.7;
    this.flight = element.animate(frames, { duration: duration * share, easing: 'ease-in-out' });
    // The disk can be grabbed where it is going, never where it happens to be on the way.
    element.style.pointerEvents = 'none';
    const land = (): string => element.style.removeProperty('pointer-events');
    const settle = (): void =>
      flourish(element, { scale: ['1', '1.05 0.88', '1'] }, { duration: 160 });
    this.flight.finished.then(land).then(settle, land);
  }

  /** Shakes a disk that was refused, and flashes the one that is in its way. */
  clash({ disk, onto }: HanoiClash): void {
    const transform = [0, -8, 7, -5, 3, 0].map((x) => `translateX(${x}px)`);
    flourish(this.find(disk), { transform }, { duration: 420, composite: 'add' });
    const filter = ['none', 'brightness(1.6)', 'none'];
    flourish(this.find(onto), { filter }, { duration: 240, iterations: 2 });
  }

  private find(disk: number | undefined): HTMLElement | null {
    return this.board.querySelector(`[data-disk="${disk}"]`);
  }
}

function onlyMovedDisk(before: Position, after: Position): number | undefined {
  if (diskCount(before) !== diskCount(after)) return undefined;
  const disks = Array.from({ length: diskCount(after) }, (_, index) => index + 1);
  const moved = disks.filter((disk) => pegOf(before, disk) !== pegOf(after, disk));
  return moved.length === 1 ? moved[0] : undefined;
}

function levelOf(position: Position, disk: number): number {
  return disksOn(position, pegOf(position, disk)).indexOf(disk);
}

/** The board's lengths in pixels. Keyframes that named them would run on the main thread. */
function sizesAt(element: Element): Sizes {
  const style = getComputedStyle(element);
  const [slot, lift, column] = ['slot', 'lift', 'column'].map((name) =>
    parseFloat(style.getPropertyValue(`--_hanoi-${name}`)),
  );
  return { slot, lift, column };
}

function pathFromPeg(
  before: Scene,
  after: Position,
  disk: number,
  high: number,
  sizes: Sizes,
): Offset[] {
  const from = pegOf(before.position, disk);
  const x = (pegIndex(from) - pegIndex(pegOf(after, disk))) * sizes.column;
  const y = (levelOf(after, disk) - levelOf(before.position, disk)) * sizes.slot;
  const rest: Offset[] = before.lifted === from ? [] : [[x, y]];
  return [...rest, [x, high], [0, high], [0, 0]];
}

function pathFromRelease(released: DOMRect, disk: HTMLElement, high: number): Offset[] {
  const home = disk.getBoundingClientRect();
  const scale = scaleOf(disk);
  const x = (released.left - home.left) / scale;
  const y = (released.top - home.top) / scale;
  const isOverOwnPeg = Math.abs(x) < (disk.parentElement?.clientWidth ?? 0) * 0.6;
  const via: Offset[] = isOverOwnPeg
    ? [[0, Math.min(y, 0) * 0.7]]
    : [
        [x, high],
        [0, high],
      ];
  return [[x, y], ...via, [0, 0]];
}
