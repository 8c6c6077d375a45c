import { distance, puzzleId, winRuleOf } from 'ngx-hanoi/core';
import { dailyPuzzle, scramble } from './random-puzzles';

describe('random puzzles', () => {
  it('are the same all day, and in every release', () => {
    const ids = [new Date(2027, 0, 1, 0, 0), new Date(2027, 0, 1, 23, 59)].map((date) =>
      puzzleId(dailyPuzzle(date)),
    );
    expect(ids).toEqual(['CCCAC>BCBBB', 'CCCAC>BCBBB']);
  });

  it('vary from day to day, and are never short', () => {
    const year = Array.from({ length: 365 }, (_, day) => dailyPuzzle(new Date(2027, 0, day + 1)));
    expect(new Set(year.map(puzzleId)).size).toBeGreaterThan(350);
    expect(year.filter(({ start, goals }) => distance(start, goals[0]) < 16n)).toEqual([]);
  });

  it('scramble to neither the goal nor the classic tower', () => {
    // The first two draws are CC and AA.
    const draws = [0.9, 0.9, 0.1, 0.1, 0.1, 0.5];
    const puzzle = scramble(2, () => draws.shift()!);
    expect([puzzleId(puzzle), winRuleOf(puzzle)]).toEqual(['AB>CC', undefined]);
  });
});
