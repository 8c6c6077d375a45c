import { SolvedTally } from 'ngx-hanoi/batch';
import { checkMoves } from 'ngx-hanoi/core';

describe('SolvedTally', () => {
  it('gives the share solved for each disk count, unreadable answers included', () => {
    const tally = new SolvedTally();
    tally.add(checkMoves('No idea.'));
    tally.add(checkMoves('No idea.'), 2);
    for (const text of ['AB AC BC', 'AC AB CB', 'AB AC BA AC']) tally.add(checkMoves(text));
    expect(tally.shares()).toEqual([
      { disks: 2, total: 4, solved: 3, optimal: 2, doubted: 1, assisted: 0, share: 0.75 },
      { disks: undefined, total: 1, solved: 0, optimal: 0, doubted: 0, assisted: 0, share: 0 },
    ]);
  });
});
