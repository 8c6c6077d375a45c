import { CLASSIC_LAYOUT } from 'ngx-hanoi/core';
import { clip, HEIGHT, outline, type Point } from './geometry';

/** The SVG's own size, and the triangle's place in it before any zoom. */
export const VIEW = { width: 400, height: 360 };
const SIDE = 368;
const MARGIN: Point = [(VIEW.width - SIDE) / 2, (VIEW.height - SIDE * HEIGHT) / 2];

/** Up to here every position is drawn, however small. */
const COMPLETE_DISKS = 8;

/** A zoom by `k`, then a shift. */
export interface Zoom {
  readonly k: number;
  readonly x: number;
  readonly y: number;
}

/** Turns places on the map into SVG paths, at one zoom. */
export class Drawing {
  /** The length on screen of the map's side. */
  readonly scale: number;
  private readonly origin: Point;

  constructor({ k, x, y }: Zoom) {
    this.scale = SIDE * k;
    this.origin = [MARGIN[0] * k + x, MARGIN[1] * k + y];
  }

  toScreen([x, y]: Point): Point {
    return [this.origin[0] + x * this.scale, this.origin[1] + y * this.scale];
  }

  toMap([x, y]: Point): Point {
    return [(x - this.origin[0]) / this.scale, (y - this.origin[1]) / this.scale];
  }

  /** The visible part of the graph. */
  graph(disks: number, layout = CLASSIC_LAYOUT): { edges: string; nodes: string; blocks: string } {
    const window = [this.toMap([0, 0]), this.toMap([VIEW.width, VIEW.height])];
    const finest = disks > COMPLETE_DISKS ? 9 / this.scale : 0;
    const { edges, blocks } = outline(disks, window, finest, layout);
    const hasRoomForNodes = this.scale / 2 ** disks > 9;
    const heads = layout.rule === 'cyclic' && hasRoomForNodes ? edges.map(arrowhead) : [];
    return {
      edges: [...edges, ...heads].map((points) => this.through(points)).join(''),
      nodes: hasRoomForNodes ? [...new Set(edges.flat().map((end) => this.dot(end)))].join('') : '',
      blocks: blocks.map((corners) => `${this.through(corners)}z`).join(''),
    };
  }

  dot(point: Point): string {
    return `M${this.format(point)}h0`;
  }

  private through(points: readonly Point[]): string {
    return `M${points.map((point) => this.format(point)).join('L')}`;
  }

  /** A line through the first `count` points, cut to the view and without steps under a pixel. */
  trail(points: readonly Point[], count = points.length): string {
    const grain = 1.5 / this.scale;
    const window = [
      this.toMap([-VIEW.width, -VIEW.height]),
      this.toMap([2 * VIEW.width, 2 * VIEW.height]),
    ];
    let path = '';
    let from = points[0];
    let pen: Point | undefined;
    for (let index = 1; index < Math.min(count, points.length); index++) {
      const to = points[index];
      if (Math.abs(to[0] - from[0]) + Math.abs(to[1] - from[1]) <= grain) continue;
      const part = clip(from, to, window);
      if (part)
        path += `${part[0] === pen ? '' : `M${this.format(part[0])}`}L${this.format(part[1])}`;
      pen = part?.[1];
      from = to;
    }
    return path;
  }

  private format(point: Point): string {
    const [x, y] = this.toScreen(point);
    return `${Math.round(x * 10) / 10} ${Math.round(y * 10) / 10}`;
  }
}

/** A chevron halfway along a one-way move. */
function arrowhead([[fromX, fromY], [toX, toY]]: readonly [Point, Point]): Point[] {
  const [x, y] = [toX - fromX, toY - fromY];
  const at = (along: number, across: number): Point => [
    fromX + x * along - y * across,
    fromY + y * along + x * across,
  ];
  return [at(0.44, 0.12), at(0.6, 0), at(0.44, -0.12)];
}
