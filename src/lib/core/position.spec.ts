import { disksOn, formatPosition, parsePosition, topDisk, tower } from 'ngx-hanoi/core';
import { anyPosition, fc } from '../../test-support/arbitraries';

describe('a position', () => {
  it('lists the largest disk first', () => {
    const position = parsePosition('ABB');
    expect(disksOn(position, 'A')).toEqual([3]);
    expect(disksOn(position, 'B')).toEqual([2, 1]);
    expect(topDisk(position, 'B')).toBe(1);
    expect(topDisk(position, 'C')).toBeUndefined();
  });

  it('reads back what was formatted', () => {
    fc.assert(
      fc.property(anyPosition(64), (position) => {
        expect(parsePosition(formatPosition(position))).toBe(position);
      }),
    );
  });

  it('takes lower case and surrounding space', () => {
    expect(formatPosition(parsePosition(' abC\n'))).toBe('ABC');
  });

  it('names the cause of bad text', () => {
    expect(() => parsePosition('')).toThrowError(/empty/);
    expect(() => parsePosition('ABD')).toThrowError(/character 3 is "D"/);
    expect(() => parsePosition('A'.repeat(65))).toThrowError(/1 to 64 disks, not 65/);
    expect(() => parsePosition(null as never)).toThrowError(/is text/);
    expect(() => tower(2.5, 'A')).toThrowError(/not 2.5/);
  });
});
