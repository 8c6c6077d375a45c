import { diskCount, disksOn, pegOf, PEGS, type Peg, type Position } from 'ngx-hanoi/core';
import { scaleOf, type Release } from './disk-drag';

/** What one frame of the board showed. */
export interface Scene {
  readonly position: Position;
  readonly lifted?: Peg;
}

/** Shorter than this, a flight is a flicker. */
const SHORTEST_MS = 50;

/** Flies a disk up, across and down to where it already is. The next change cuts it short. */
export class DiskMotion {
  private shown: Scene | undefined;
  private released: Release | undefined;
  private flight: Animation | undefined;

  constructor(private readonly board: HTMLElement) {}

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
    if (duration < SHORTEST_MS || matchMedia('(prefers-reduced-motion: reduce)').matches) return;

    const disk = released?.disk ?? onlyMovedDisk(before.position, scene.position);
    const element = this.board.querySelector<HTMLElement>(`[data-disk="${disk}"]`);
    if (!disk || !element) return;
    const level = levelOf(scene.position, disk);
    const high = `calc(${level} * var(--_hanoi-slot) - var(--_hanoi-lift))`;
    const path = released
      ? pathFromRelease(released.rect, element, high)
      : pathFromPeg(before, scene.position, disk, high);

    const frames = path.map((point) => ({ transform: `translate(${point})` }));
    const share = path.length > 3 ? 1 : 0.7;
    this.flight = element.animate(frames, { duration: duration * share, easing: 'ease-in-out' });
    // The disk can be grabbed where it is going, never where it happens to be on the way.
    element.style.pointerEvents = 'none';
    const land = (): string => element.style.removeProperty('pointer-events');
    this.flight.finished.then(land, land);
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

/** In the board's own CSS units, so that nothing has to be measured. */
function pathFromPeg(before: Scene, after: Position, disk: number, high: string): string[] {
  const from = pegOf(before.position, disk);
  const columns = PEGS.indexOf(from) - PEGS.indexOf(pegOf(after, disk));
  const levels = levelOf(after, disk) - levelOf(before.position, disk);
  const x = `calc(${columns} * var(--_hanoi-column))`;
  const rest = before.lifted === from ? [] : [`${x}, calc(${levels} * var(--_hanoi-slot))`];
  return [...rest, `${x}, ${high}`, `0px, ${high}`, '0px, 0px'];
}

function pathFromRelease(released: DOMRect, disk: HTMLElement, high: string): string[] {
  const home = disk.getBoundingClientRect();
  const scale = scaleOf(disk);
  const x = (released.left - home.left) / scale;
  const y = (released.top - home.top) / scale;
  const isOverOwnPeg = Math.abs(x) < (disk.parentElement?.clientWidth ?? 0) * 0.6;
  const via = isOverOwnPeg
    ? [`0px, ${Math.min(y, 0) * 0.7}px`]
    : [`${x}px, ${high}`, `0px, ${high}`];
  return [`${x}px, ${y}px`, ...via, '0px, 0px'];
}
