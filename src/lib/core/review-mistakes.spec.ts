import {
  applyMove,
  engineOf,
  findMistakes,
  legalMovesOn,
  reviewGame,
  towerPuzzle,
  type Move,
  type Puzzle,
} from 'ngx-hanoi/core';
import { anyPuzzle, fc } from '../../test-support/arbitraries';

/** A move with `!` is an Undo. */
function mistakesOf(puzzle: Puzzle, text: string) {
  const moves = text
    .split(' ')
    .map(([from, to, undo]) => ({ from, to, input: undo && 'undo' }) as Move);
  const engine = engineOf(puzzle);
  return findMistakes(engine, reviewGame(engine, moves));
}
const TOWER_TO_C = 'AC AB CB AC BA BC AC';

describe('findMistakes', () => {
  it('makes one mistake of a tower on the wrong peg, and the move that it freed', () => {
    expect(mistakesOf(towerPuzzle(4), `${TOWER_TO_C} AB CA CB AB`)).toEqual([
      { first: 0, last: 7, cost: 8, cause: { code: 'wrong-peg', disk: 3, isTower: true } },
    ]);
  });

  it('names the whole tower if that went to the wrong peg', () => {
    expect(mistakesOf(towerPuzzle(4), `${TOWER_TO_C} AB CB CA BA CB AC AB CB`)).toEqual([
      { first: 0, last: 14, cost: 15, cause: { code: 'wrong-peg', disk: 4, isTower: true } },
    ]);
  });

  for (const [game, cost, cause] of [
    ['AB BC', 1, { code: 'wrong-peg', disk: 1, isTower: false }],
    ['AC CB', 2, { code: 'left-its-peg', disk: 1, isTower: false }],
    ['AB AC CA BA', 4, { code: 'taken-back' }],
    ['AC AB BA CA', 4, { code: 'undid-progress' }],
    ['AC CA AC CA AB BA AC', 6, { code: 'wandered' }],
  ] as const) {
    it(`calls ${game} ${cause.code}`, () => {
      expect(mistakesOf(towerPuzzle(3), game)).toEqual([jasmine.objectContaining({ cost, cause })]);
    });
  }

  it('gives a cyclic mistake and its Undo one cost', () => {
    expect(mistakesOf(towerPuzzle(3, { pegs: 3, rule: 'cyclic' }), 'AB BC CA AC!')).toEqual([
      { first: 2, last: 3, cost: 2, cause: { code: 'taken-back' } },
    ]);
  });

  it('puts every cost in one mistake, so that they add up, under any rules', () => {
    const choices = fc.array(fc.nat(11), { maxLength: 80, size: 'max' });
    fc.assert(
      fc.property(fc.oneof(anyPuzzle(4), fc.constant(towerPuzzle(4))), choices, (puzzle, picks) => {
        const engine = engineOf(puzzle);
        const moves: (Move & { input?: string })[] = [];
        const waysBack: Move[] = [];
        let position = puzzle.start;
        for (const pick of picks) {
          const legal = legalMovesOn(engine.layout, position);
          const wayBack = waysBack.at(-1);
          const move = pick > 8 && wayBack ? wayBack : legal[pick % legal.length];
          const outcome = applyMove(position, move, engine.layout, wayBack);
          if (outcome.ok) position = outcome.position;
          moves.push({ ...move, input: move === wayBack ? 'undo' : 'tap' });
          if (move.from === wayBack?.from && move.to === wayBack.to) waysBack.pop();
          else waysBack.push({ from: move.to, to: move.from });
        }
        const review = reviewGame(engine, [...moves, ...engine.solve(position)]);
        const costs = review.steps.map(({ cost }) => cost);
        const mistakes = findMistakes(engine, review);
        const sum = (numbers: number[]) => numbers.reduce((total, each) => total + each, 0);

        expect(sum(mistakes.map(({ cost }) => cost))).toBe(costs.length - Number(review.minimum));
        mistakes.forEach(({ first, last, cost }, index) => {
          expect(first).toBeGreaterThan(mistakes[index - 1]?.last ?? -1);
          expect(Math.min(cost, costs[first])).toBeGreaterThan(0);
          expect(cost).toBe(sum(costs.slice(first, last + 1)));
          costs.fill(0, first, last + 1);
        });
        expect(costs.filter(Boolean)).toEqual([]);
      }),
    );
  });
});
