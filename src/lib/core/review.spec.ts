import {
  classicPuzzle,
  parsePosition,
  reviewMoves,
  solve,
  tower,
  type Move,
  type Position,
} from 'ngx-hanoi/core';
import { anyMove, positionOf, fc } from '../../test-support/arbitraries';
import { distancesFrom, step } from '../../test-support/graph';

const moves = (text: string) => text.split(' ').map(([from, to]) => ({ from, to }) as Move);
const costs = (goal: Position | readonly Position[], text: string) =>
  reviewMoves(tower(2, 'A'), goal, moves(text)).steps.map(({ cost }) => cost);

describe('reviewMoves', () => {
  it('charges 1 for a sidestep and 2 for a step back', () => {
    expect(costs(tower(2, 'C'), 'AC CB BA AB AC BC')).toEqual([1, 0, 2, 0, 0, 0]);
  });

  it('measures against the nearer of two goals', () => {
    expect(costs(classicPuzzle(2, 'B-or-C').goals, 'AC AB CB')).toEqual([0, 0, 0]);
  });

  it('has costs that add up to the spare moves of any finished game', () => {
    const goals = fc.array(positionOf(4), { minLength: 1, maxLength: 2 });
    fc.assert(
      fc.property(
        positionOf(4),
        goals,
        fc.array(anyMove, { maxLength: 60 }),
        (start, goals, tries) => {
          let position = start;
          const wandering = tries.filter(({ from, to }) => {
            const next = step(position, from, to);
            return next && (position = parsePosition(next));
          });
          const game = [...wandering, ...solve(position, goals[0])];
          const minimum = Math.min(...goals.map((goal) => distancesFrom(start).get(goal)!));
          const { steps } = reviewMoves(start, goals, game);
          expect(steps.reduce((sum, { cost }) => sum + cost, 0)).toBe(game.length - minimum);
        },
      ),
    );
  });

  it('names an illegal move', () => {
    expect(() => costs(tower(2, 'C'), 'AB AB')).toThrowError(
      'Move 2 is illegal: disk 2 cannot go on disk 1.',
    );
  });
});
