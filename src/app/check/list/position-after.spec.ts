import { parsePosition } from 'ngx-hanoi/core';
import { positionAfter } from './position-after';

describe('positionAfter', () => {
  it('moves the top disk each time', () => {
    const after = (start: string, moves: string): string =>
      positionAfter(parsePosition(start), moves);
    expect(after('ABB', '')).toBe('ABB');
    expect(after('ABB', 'BC')).toBe('ABC');
    expect(after('AAA', 'ACABCBAC')).toBe('CBB');
  });
});
