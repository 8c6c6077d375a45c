import { Drawing, VIEW } from './drawing';
import { CORNERS, type Point } from './geometry';

const [TOP, LEFT, RIGHT] = CORNERS;
const MIDDLE: Point = [(TOP[0] + RIGHT[0]) / 2, (TOP[1] + RIGHT[1]) / 2];

function zoomedOn(point: Point, k: number): Drawing {
  const [x, y] = new Drawing({ k, x: 0, y: 0 }).toScreen(point);
  return new Drawing({ k, x: VIEW.width / 2 - x, y: VIEW.height / 2 - y });
}

describe('a trail on the map', () => {
  for (const k of [1, 4, 64, 8192]) {
    it(`crosses the view at a zoom of ${k}, however far away its ends are`, () => {
      const path = document.createElementNS('http://www.w3.org/2000/svg', 'path');
      path.setAttribute('d', zoomedOn(MIDDLE, k).trail([TOP, RIGHT]));
      const centre = path.getPointAtLength(path.getTotalLength() / 2);
      expect([centre.x, centre.y].map(Math.round)).toEqual([VIEW.width / 2, VIEW.height / 2]);
      expect(path.getTotalLength()).toBeGreaterThan(VIEW.height);
      expect(path.getTotalLength()).toBeLessThan(4 * VIEW.width);
    });
  }

  it('is one line while it is in view, and ends at the count', () => {
    const whole = new Drawing({ k: 1, x: 0, y: 0 });
    expect(whole.trail([TOP, RIGHT, LEFT, TOP], 3)).toMatch(/^M[^ML]+(L[^ML]+){2}$/);
  });

  it('leaves out what is far from the view, and lifts the pen over it', () => {
    expect(zoomedOn(TOP, 64).trail([LEFT, RIGHT])).toBe('');
    expect(zoomedOn(TOP, 64).trail([TOP, LEFT, RIGHT, TOP])).toMatch(/^(M[^ML]+L[^ML]+){2}$/);
  });
});
