import {
  applyMove,
  CLASSIC_LAYOUT,
  isSameMove,
  legalMoves,
  parsePosition,
  PEGS,
  type Layout,
  type Peg,
  type Position,
} from 'ngx-hanoi/core';

/** A place on the map, whose whole triangle has sides of length 1. */
export type Point = readonly [x: number, y: number];

export const HEIGHT = Math.sqrt(3) / 2;

/** Where the towers on A, B and C are: the usual game runs from the top down the right side. */
export const CORNERS: readonly Point[] = [
  [0.5, 0],
  [0, HEIGHT],
  [1, HEIGHT],
];

/** The length of one move. A side of the map is a tower's whole trip. */
export function moveLength(disks: number): number {
  return 1 / (2 ** disks - 1);
}

/** Inside the third of the map that has a disk on one peg, the other two pegs swap corners. */
function mirror(corners: number[], peg: number): void {
  const one = (peg + 1) % 3;
  const other = (peg + 2) % 3;
  [corners[one], corners[other]] = [corners[other], corners[one]];
}

/** Each disk, from the largest, chooses one third of what the disks before it chose. */
export function pointOf(position: Position): Point {
  const corners = [0, 1, 2];
  let x = 0;
  let y = 0;
  for (let index = 0; index < position.length; index++) {
    const peg = position.charCodeAt(index) - 'A'.charCodeAt(0);
    x = 2 * x + CORNERS[corners[peg]][0];
    y = 2 * y + CORNERS[corners[peg]][1];
    mirror(corners, peg);
  }
  const unit = moveLength(position.length);
  return [x * unit, y * unit];
}

/** The position that is drawn nearest to a point. */
export function positionNear(disks: number, point: Point): Position {
  const corners = [0, 1, 2];
  let [x, y] = point.map((value) => value / moveLength(disks));
  let letters = '';
  for (let disk = disks; disk > 0; disk--) {
    const side = 2 ** disk - 1;
    const gaps = corners.map((corner) =>
      Math.hypot(x - side * CORNERS[corner][0], y - side * CORNERS[corner][1]),
    );
    const peg = gaps.indexOf(Math.min(...gaps));
    x -= 2 ** (disk - 1) * CORNERS[corners[peg]][0];
    y -= 2 ** (disk - 1) * CORNERS[corners[peg]][1];
    letters += PEGS[peg];
    mirror(corners, peg);
  }
  return parsePosition(letters);
}

/**
 * Where each arrow key leads. They lean a little, to choose between two slanting edges: left and
 * right take the lower one, since up reaches the other.
 */
export const ARROWS: Record<string, Point | undefined> = {
  ArrowLeft: [-1, 0.01],
  ArrowRight: [1, 0.01],
  ArrowUp: [-0.01, -1],
  ArrowDown: [0.01, 1],
};

function allows({ moves }: Layout, from: Peg, to: Peg): boolean {
  return moves.some((move) => isSameMove(move, { from, to }));
}

/** The neighbour that lies most in a direction, or the position itself if none lies that way. */
export function neighbourToward(
  from: Position,
  [right, down]: Point,
  layout = CLASSIC_LAYOUT,
): Position {
  const [x, y] = pointOf(from);
  const progress = (to: Position): number =>
    to === from
      ? moveLength(from.length) / 10
      : (pointOf(to)[0] - x) * right + (pointOf(to)[1] - y) * down;
  return legalMoves(from)
    .filter((move) => allows(layout, move.from, move.to) || allows(layout, move.to, move.from))
    .map((move) => applyMove(from, move))
    .flatMap((outcome) => (outcome.ok ? [outcome.position] : []))
    .reduce((best, to) => (progress(to) > progress(best) ? to : best), from);
}

/** The part of a line that lies between two corners of a window. An end inside it is kept as it is. */
export function clip(
  from: Point,
  to: Point,
  window: readonly Point[],
): readonly Point[] | undefined {
  let enters = 0;
  let leaves = 1;
  for (let axis = 0; axis < 2; axis++) {
    const run = to[axis] - from[axis];
    const one = (window[0][axis] - from[axis]) / run;
    const other = (window[1][axis] - from[axis]) / run;
    enters = Math.max(enters, Math.min(one, other));
    leaves = Math.min(leaves, Math.max(one, other));
  }
  if (!(enters <= leaves)) return undefined;
  const at = (share: number): Point => [
    from[0] + (to[0] - from[0]) * share,
    from[1] + (to[1] - from[1]) * share,
  ];
  return [enters === 0 ? from : at(enters), leaves === 1 ? to : at(leaves)];
}

/** What to draw: lines for single moves, and triangles for groups too small to show. */
export interface Outline {
  /** A one-way move's points are in its order. */
  readonly edges: (readonly [Point, Point])[];
  readonly blocks: (readonly Point[])[];
}

/** The part of the map between two corners of a window, down to triangles with sides of `finest`. */
export function outline(
  disks: number,
  [from, to]: readonly Point[],
  finest: number,
  layout = CLASSIC_LAYOUT,
): Outline {
  const unit = moveLength(disks);
  const result: Outline = { edges: [], blocks: [] };

  function trace(levels: number, [x, y]: Point, pegs: readonly Peg[]): void {
    const side = (2 ** levels - 1) * unit;
    if (levels === 0 || x > to[0] || y > to[1] || x + side < from[0] || y + side < from[1]) return;
    const cornerOf = ([left, top]: Point, size: number, corner: number): Point => [
      left + size * CORNERS[corner][0],
      top + size * CORNERS[corner][1],
    ];
    if (side < finest) {
      result.blocks.push(CORNERS.map((_, corner) => cornerOf([x, y], side, corner)));
      return;
    }
    const thirds = CORNERS.map((_, corner) => cornerOf([x, y], (side + unit) / 2, corner));
    const thirdSide = (side - unit) / 2;
    thirds.forEach((third, corner) => {
      const next = (corner + 1) % 3;
      const last = (corner + 2) % 3;
      const ends = [cornerOf(third, thirdSide, next), cornerOf(thirds[next], thirdSide, corner)];
      if (allows(layout, pegs[corner], pegs[next])) result.edges.push([ends[0], ends[1]]);
      else if (allows(layout, pegs[next], pegs[corner])) result.edges.push([ends[1], ends[0]]);
      trace(levels - 1, third, pegs.with(next, pegs[last]).with(last, pegs[next]));
    });
  }

  trace(disks, [0, 0], PEGS);
  return result;
}
