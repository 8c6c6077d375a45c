import { parsePosition, solve, tower, waypoints, type Position } from 'ngx-hanoi/core';
import { anyPair, anyPosition, fc } from '../../../test-support/arbitraries';
import { allPositions, neighbours } from '../../../test-support/graph';
import {
  ARROWS,
  moveLength,
  neighbourToward,
  outline,
  pointOf,
  positionNear,
  type Point,
} from './geometry';

const EVERYTHING: Point[] = [
  [0, 0],
  [1, 1],
];
const gap = (one: Point, other: Point) => Math.hypot(one[0] - other[0], one[1] - other[1]);

describe('the map', () => {
  for (const disks of [1, 2, 3, 5, 8]) {
    it(`of ${disks} disks has an edge for each legal move, and no other`, () => {
      const place = (point: Point) => point.map((value) => Math.round(value * 1e5)).join();
      const names = new Map(
        allPositions(disks).map((name) => [place(pointOf(parsePosition(name))), name]),
      );
      const drawn = outline(disks, EVERYTHING, 0).edges.map((ends) =>
        ends
          .map((end) => names.get(place(end)))
          .sort()
          .join(),
      );
      const legal = allPositions(disks).flatMap((from) =>
        neighbours(from).flatMap((to) => (from < to ? `${from},${to}` : [])),
      );
      expect(names.size).toBe(3 ** disks);
      expect(drawn.sort().join(' ')).toBe(legal.sort().join(' '));
    });
  }

  it('reaches every neighbour, and nothing else, by an arrow key', () => {
    const reachesAll = (from: Position): void => {
      const reached = new Set(Object.values(ARROWS).map((arrow) => neighbourToward(from, arrow!)));
      reached.delete(from);
      expect<string[]>([...reached].sort())
        .withContext(from)
        .toEqual([...neighbours(from)].sort());
    };
    [1, 2, 3, 4]
      .flatMap((disks) => allPositions(disks))
      .map((name) => parsePosition(name))
      .forEach(reachesAll);
    fc.assert(fc.property(anyPosition(16), reachesAll));
  });

  it('does not leave the top corner by the up arrow, nor slide along the foot by the down arrow', () => {
    expect(neighbourToward(tower(3, 'A'), ARROWS['ArrowUp']!)).toBe(tower(3, 'A'));
    expect(neighbourToward(tower(3, 'B'), ARROWS['ArrowDown']!)).toBe(tower(3, 'B'));
  });

  it('finds the position under a point', () => {
    fc.assert(
      fc.property(anyPosition(16), (position) => {
        expect(positionNear(position.length, pointOf(position))).toBe(position);
      }),
    );
  });

  it('draws a shortest way as straight lines between its waypoints', () => {
    fc.assert(
      fc.property(anyPair(8), ([from, to]) => {
        const points = waypoints(from, to).map(pointOf);
        const length = points
          .slice(1)
          .reduce((sum, point, index) => sum + gap(point, points[index]), 0);
        expect(length / moveLength(from.length)).toBeCloseTo([...solve(from, to)].length, 6);
        expect(points.at(-1)).toEqual(pointOf(to));
      }),
    );
  });

  it('stays small at 16 disks, whole or zoomed in', () => {
    const [x, y] = pointOf(tower(16, 'A'));
    const whole = outline(16, EVERYTHING, 0.02);
    const close = outline(
      16,
      [
        [x - 0.0002, y],
        [x + 0.0002, y + 0.0004],
      ],
      0,
    );
    expect([whole.blocks.length, close.blocks.length]).toEqual([729, 0]);
    expect(close.edges.length).toBeLessThan(1000);
  });
});
