import { diskCount, disksOn, pegIndex, pegOf, type Position } from 'ngx-hanoi/core';
import { isMotionReduced, playAnimation } from '../view/animate';
import { scaleOf, type Release } from './disk-drag';

/** What the board shows at one moment. */
export interface Scene {
  readonly position: Position;
  readonly lifted?: number;
}

/** A refused move: `disk` cannot go on the smaller disk `onto`. */
export interface HanoiClash {
  readonly disk: number;
  readonly onto: number;
}

type Sizes = Record<'slot' | 'lift' | 'column', number>;
/** A disk's offset in pixels from the foot of the first peg, as used in its `transform`. */
type Place = [x: number, y: number];

/** A shorter animation would only flicker, so it is skipped. */
const SHORTEST_MS = 50;
const LIFT_MS = 120;

/**
 * Animates the change from one scene to the next. CSS already puts each disk in its final place, so
 * an animation can safely be cancelled by the next change.
 */
export class DiskMotion {
  private shown: Scene | undefined;
  private released: Release | undefined;
  private flights: Animation[] = [];
  private sizes: Sizes | undefined;

  constructor(private readonly board: HTMLElement) {}

  /**
   * Call when the board's size changes. Sizes are cached, because measuring at each move would
   * force an extra layout.
   */
  remeasure(): void {
    this.sizes = undefined;
  }

  /** Makes the next animation start where the disk was dropped. */
  startFrom(release: Release): void {
    this.released = release;
  }

  /** Call after the scene has been rendered. */
  show(scene: Scene, duration: number): void {
    const { shown: before, released } = this;
    this.shown = scene;
    this.released = undefined;
    if (!before) return;
    const hasMoved = before.position !== scene.position;
    if (hasMoved || released) this.flights.splice(0).forEach((flight) => flight.cancel());
    if (diskCount(before.position) !== diskCount(scene.position)) return this.remeasure();
    if (isMotionReduced()) return;

    const movedDisk = released?.disk ?? onlyMovedDisk(before.position, scene.position);
    if (movedDisk && duration >= SHORTEST_MS)
      this.fly(movedDisk, before, scene, duration, released);
    if (before.lifted === scene.lifted || (hasMoved && !movedDisk)) return;
    for (const disk of [before.lifted, scene.lifted]) {
      if (disk && disk !== movedDisk) this.raiseOrLower(disk, before, scene);
    }
  }

  /** Shakes a disk that was refused, and flashes the one that is in its way. */
  clash({ disk, onto }: HanoiClash): void {
    const translate = [0, -8, 7, -5, 3, 0].map((x) => `${x}px`);
    playAnimation(this.find(disk), { translate }, { duration: 420, composite: 'add' });
    const filter = ['none', 'brightness(1.6)', 'none'];
    playAnimation(this.find(onto), { filter }, { duration: 240, iterations: 2 });
  }

  /** Animates a move: up, across and down, with a small squash on landing. */
  private fly(
    disk: number,
    before: Scene,
    after: Scene,
    duration: number,
    released?: Release,
  ): void {
    const element = this.find(disk);
    if (!element) return;
    const sizes = (this.sizes ??= sizesAt(element));
    const end = placeOf(disk, after, sizes);
    const [x, y] = released
      ? placeOnScreen(released.rect, element, end)
      : placeOf(disk, before, sizes);
    const high = -sizes.lift;
    const isOverOwnPeg = released && Math.abs(x - end[0]) < sizes.column * 0.6;
    const via: Place[] = isOverOwnPeg
      ? [[end[0], end[1] + Math.min(y - end[1], 0) * 0.7]]
      : [...(y === high ? [] : [[x, high] as Place]), [end[0], high]];
    const transform = [[x, y] as Place, ...via, end].map(translation);
    const share = transform.length > 3 ? 1 : 0.7;
    const flight = element.animate(
      { transform },
      { duration: duration * share, easing: 'ease-in-out' },
    );
    flight.onfinish = (): void => {
      const squash = ['1', '1.05, 0.88', '1'].map((scale) => `${translation(end)} scale(${scale})`);
      this.flights.push(
        element.animate({ transform: squash }, { duration: 160, easing: 'ease-out' }),
      );
    };
    this.flights.push(flight);
  }

  private raiseOrLower(disk: number, before: Scene, after: Scene): void {
    const element = this.find(disk);
    if (!element) return;
    const sizes = (this.sizes ??= sizesAt(element));
    for (const flight of this.flights.splice(0)) {
      if ((flight.effect as KeyframeEffect).target === element) flight.cancel();
      else this.flights.push(flight);
    }
    const transform = [before, after].map((scene) => translation(placeOf(disk, scene, sizes)));
    this.flights.push(element.animate({ transform }, { duration: LIFT_MS, easing: 'ease-out' }));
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

/**
 * The board's lengths in pixels. Keyframes that used the CSS variables would run on the main thread
 * instead of the compositor.
 */
function sizesAt(element: Element): Sizes {
  const style = getComputedStyle(element);
  const [slot, lift, column] = ['slot', 'lift', 'column'].map((name) =>
    parseFloat(style.getPropertyValue(`--_hanoi-${name}`)),
  );
  return { slot, lift, column };
}

function placeOf(disk: number, { position, lifted }: Scene, sizes: Sizes): Place {
  const peg = pegOf(position, disk);
  const height = disk === lifted ? sizes.lift : disksOn(position, peg).indexOf(disk) * sizes.slot;
  return [pegIndex(peg) * sizes.column, -height];
}

/** Converts a box on the screen to a `Place`, by its distance from `disk`, which is at `home`. */
function placeOnScreen({ left, top }: DOMRect, disk: HTMLElement, home: Place): Place {
  const [box, scale] = [disk.getBoundingClientRect(), scaleOf(disk)];
  return [home[0] + (left - box.left) / scale, home[1] + (top - box.top) / scale];
}

function translation([x, y]: Place): string {
  return `translate(${x}px, ${y}px)`;
}
