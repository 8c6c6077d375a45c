import { SolvedTally } from 'ngx-hanoi/batch';
import { checkMoves } from 'ngx-hanoi/core';

describe('SolvedTally', () => {
  it('counts an unreadable answer under its size, and an assumed size under none', () => {
    const tally = new SolvedTally();
    for (const text of ['No idea.', 'AB AC BC']) {
      tally.add(checkMoves(text));
      tally.add(checkMoves(text, { disks: 2 }), 2);
    }
    expect(tally.shares().map(({ disks, total, share }) => [disks, total, share])).toEqual([
      [2, 2, 0.5],
      [undefined, 2, 0.5],
    ]);
  });

  it('gives each group its failures and its median first error', () => {
    const tally = new SolvedTally();
    for (const text of ['AB AB', 'AB AC BC BA AC', 'AB AC'])
      tally.add(checkMoves(text, { disks: 3 }), 3, 'run 10');
    tally.add(checkMoves('AB AC BC', { disks: 2 }), 2, 'run 9');
    expect(tally.shares()).toEqual([
      jasmine.objectContaining({ group: 'run 9', optimal: 1, firstError: undefined }),
      jasmine.objectContaining({
        unfinished: 1,
        illegal: 2,
        faults: { 'larger-on-smaller': 1, 'empty-peg': 1 },
        firstError: 3,
      }),
    ]);
  });
});
