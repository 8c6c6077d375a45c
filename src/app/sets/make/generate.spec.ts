import { engineOf, puzzleId, type Puzzle } from 'ngx-hanoi/core';
import { ALL_RULES } from '../../../test-support/arbitraries';
import { generate, type GeneratorOptions } from './generate';

const OPTIONS: GeneratorOptions = {
  count: 12,
  disks: 4,
  shortest: 7,
  longest: 15,
  ending: 'tower',
  seed: 1,
  pegs: 3,
  rule: 'any',
};
const lengthOf = (puzzle: Puzzle) => Number(engineOf(puzzle).movesLeft(puzzle.start));

describe('generated puzzles', () => {
  it('rise evenly through the range', () => {
    expect(generate(OPTIONS).map(lengthOf)).toEqual([7, 8, 8, 9, 10, 11, 11, 12, 13, 14, 14, 15]);
  });

  it('are different, in range and end as asked, under any rules', () => {
    for (const rules of ALL_RULES) {
      for (const ending of ['tower', 'spread'] as const) {
        const puzzles = generate({
          ...OPTIONS,
          ...rules,
          ending,
          disks: 3,
          shortest: 3,
          longest: 6,
        });
        expect(new Set(puzzles.map(puzzleId)).size).toBe(12);
        for (const puzzle of puzzles) {
          expect([3, 4, 5, 6]).toContain(lengthOf(puzzle));
          expect(new Set(puzzle.goals[0]).size === 1).toBe(ending === 'tower');
        }
      }
    }
  });

  it('follow from the seed', () => {
    expect(generate(OPTIONS)).toEqual(generate(OPTIONS));
    expect(generate({ ...OPTIONS, seed: 2 })).not.toEqual(generate(OPTIONS));
  });

  it('are those that earlier releases gave', () => {
    const cases: Partial<GeneratorOptions>[] = [
      {},
      { ending: 'spread', disks: 6, seed: 42 },
      { pegs: 4, rule: 'cyclic', seed: 7 },
    ];
    expect(
      cases.map((options) => generate({ ...OPTIONS, count: 3, ...options }).map(puzzleId)),
    ).toEqual([
      ['BCBA>BBBB', 'BCAC>AAAA', 'BBCA>AAAA'],
      ['CBBAAC>CBCCBC', 'BCABCA>BCBCAA', 'ABBACC>CBACBA'],
      ['BADB>BBBB@4-cyclic', 'ACBC>AAAA@4-cyclic', 'DCCC>DDDD@4-cyclic'],
    ]);
  });

  it('are all that there are, if too many are asked for', () => {
    // Each of the three towers of two disks is one move from two positions.
    expect(generate({ ...OPTIONS, disks: 2, shortest: 1, longest: 1 }).length).toBe(6);
    expect(generate({ ...OPTIONS, shortest: 16, longest: 20 })).toEqual([]);
  });
});
