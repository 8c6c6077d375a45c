import { HanoiIntl } from 'ngx-hanoi';
import { findHint, parsePosition } from 'ngx-hanoi/core';

describe("a hint's reason", () => {
  for (const [start, goal, reason] of [
    ['ABB', 'CCC', 'Disk 3 goes to C, and its way is clear.'],
    ['ABA', 'CCC', 'Disk 3 goes to C, so 1 to B.'],
    ['ABBC', 'BAAA', 'Disk 4 goes to C on its way to B, so 1 to B.'],
    [
      'AAAAAA',
      'CCCCCC',
      'Disk 6 goes to C, so 5 to B, so 4 to C, so 3 to B, so 2 to C, so 1 to B.',
    ],
    ['AAAAAAA', 'CCCCCCC', 'Disk 7 goes to C, so 6 to B, so 5 to C, …, so 2 to B, so 1 to C.'],
  ]) {
    it(`gives the chain from ${start} to ${goal}`, () => {
      const hint = findHint(parsePosition(start), [parsePosition(goal)])!;
      expect(new HanoiIntl().hintReason(hint)).toBe(reason);
    });
  }
});
