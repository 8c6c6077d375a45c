/* eslint-disable no-restricted-globals -- These dates are fixed, and read no clock. */
import {
  dailyPuzzle,
  distance,
  PEG_COUNTS,
  puzzleId,
  RULES,
  scramble,
  seeded,
  winRuleOf,
} from 'ngx-hanoi/core';

describe('random puzzles', () => {
  it('are the same all day, and in every release', () => {
    const ids = [new Date(2027, 0, 1, 0, 0), new Date(2027, 0, 1, 23, 59)].map((date) =>
      puzzleId(dailyPuzzle(date)),
    );
    expect(ids).toEqual(['CCCAC>BCBBB', 'CCCAC>BCBBB']);
  });

  it('are those that earlier releases gave', () => {
    const days = ['2026-01-01', '2026-12-31', '2028-02-29', '2030-07-04', '2039-10-15'];
    expect(days.map((day) => puzzleId(dailyPuzzle(new Date(`${day}T12:00`))))).toEqual([
      'CAABB>BCABA',
      'BBABA>AACCB',
      'BBCAC>CBCAB',
      'ACBCC>BBBCB',
      'BABAA>AAABA',
    ]);
    const scrambles = [
      scramble(5, seeded(7)),
      scramble(4, seeded(7), { pegs: 4, rule: 'adjacent' }),
    ];
    expect(scrambles.map(puzzleId)).toEqual(['BACAA>CCCCC', 'AABC>DDDD@4-adjacent']);
  });

  it('vary from day to day, and are never short', () => {
    const year = Array.from({ length: 365 }, (_, day) => dailyPuzzle(new Date(2027, 0, day + 1)));
    expect(new Set(year.map(puzzleId)).size).toBeGreaterThan(350);
    expect(year.filter(({ start, goals }) => distance(start, goals[0]) < 16n)).toEqual([]);
  });

  it('scramble alike for a seed, from two disks up and under any rules', () => {
    for (const pegs of PEG_COUNTS)
      for (const rule of RULES)
        expect(scramble(2, seeded(7), { pegs, rule })).toEqual(
          scramble(2, seeded(7), { pegs, rule }),
        );
    expect(() => scramble(1)).toThrowError(/at least 2 disks/);
  });

  it('scramble to neither the goal nor the classic tower', () => {
    // The first two draws are CC and AA.
    const draws = [0.9, 0.9, 0.1, 0.1, 0.1, 0.5];
    const puzzle = scramble(2, () => draws.shift()!);
    expect([puzzleId(puzzle), winRuleOf(puzzle)]).toEqual(['AB>CC', undefined]);
  });
});
