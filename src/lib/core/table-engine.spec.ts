import {
  applyMove,
  engineOf,
  layoutOf,
  legalMovesOn,
  parseRules,
  pegOf,
  reviewGame,
  tower,
  towerPuzzle,
  type Peg,
  type Position,
  type Rules,
} from 'ngx-hanoi/core';
import { ALL_RULES, anyPuzzle, fc } from '../../test-support/arbitraries';
import published from '../../test-support/published.json';

/** Distances from a start, by a search forwards over text that shares nothing with the engine. */
function search(start: string, { pegs, rule }: Rules) {
  const letters = [...'ABCDE'.slice(0, pegs)];
  const seen = new Map([[start, 0]]);
  for (const [position, moves] of seen) {
    letters.forEach((from, i) =>
      letters.forEach((to, j) => {
        const top = position.lastIndexOf(from);
        const isJoined = {
          any: true,
          cyclic: j === (i + 1) % pegs,
          adjacent: Math.abs(i - j) === 1,
        };
        if (!isJoined[rule] || top <= position.lastIndexOf(to)) return;
        const next = position.slice(0, top) + to + position.slice(top + 1);
        if (!seen.has(next)) seen.set(next, moves + 1);
      }),
    );
  }
  return seen as Map<Position, number>;
}

describe('the engine for any rules', () => {
  for (const { source, to, values, ...rules } of published.towerMinimums.cases) {
    it(`reproduces ${source}`, () => {
      const minimums = values.map((_, index) => {
        const [start, goal] = [tower(index + 1, 'A'), tower(index + 1, to as Peg)];
        return Number(engineOf({ start, goals: [goal], rules: rules as Rules }).movesLeft(start));
      });
      expect(minimums).toEqual(values);
    });
  }

  for (const rules of ALL_RULES) {
    it(`agrees with a search between all positions of 3 disks: ${rules.pegs} pegs, ${rules.rule}`, () => {
      const positions = [...search('AAA', rules).keys()];
      const searches = positions.map((start) => search(start, rules));
      expect(positions.length).toBe(rules.pegs ** 3);
      for (const goal of positions) {
        const engine = engineOf({ start: goal, goals: [goal], rules: parseRules(rules) });
        expect(positions.map((start) => Number(engine.movesLeft(start)))).toEqual(
          searches.map((distances) => distances.get(goal)!),
        );
      }
    });
  }

  it('solves by legal moves in the fewest, and its hint tells what that way does', () => {
    fc.assert(
      fc.property(anyPuzzle(5), (puzzle) => {
        const { start, goals, rules } = puzzle;
        const engine = engineOf(puzzle);
        const way = [...engine.solve(start)];
        const { steps } = reviewGame(engine, way);
        expect(way.length).toBe(search(start, rules ?? { pegs: 3, rule: 'any' }).get(goals[0])!);
        expect(steps.at(-1)!.position).toBe(goals[0]);
        expect(steps.every(({ cost }) => cost === 0)).toBeTrue();

        const hint = engine.hint(start)!;
        expect([hint.move, hint.movesLeft]).toEqual([way[0], BigInt(way.length)]);
        expect(hint.target).toBe(pegOf(goals[0], hint.disk));
        expect(pegOf(start, hint.disk)).not.toBe(hint.target);
        if (!rules) return;
        const after = way.findIndex(({ disk }) => disk === hint.disk);
        expect([hint.next, hint.clearTo]).toEqual([{ to: way[after].to, after }, undefined]);
      }),
    );
  });

  it('goes for the nearest of several goals', () => {
    const [start, near, far] = (['A', 'B', 'C'] as const).map((peg) => tower(3, peg));
    const engine = engineOf({ start, goals: [far, near], rules: { pegs: 3, rule: 'cyclic' } });
    expect([engine.nearestGoal(start), engine.movesLeft(start)]).toEqual([near, 15n]);
  });

  it('refuses too many disks', () => {
    expect(() => engineOf(towerPuzzle(11, { pegs: 3, rule: 'cyclic' }))).toThrowError(/up to 10/);
    expect(() => engineOf(towerPuzzle(9, { pegs: 5, rule: 'any' }))).toThrowError(/up to 8/);
  });

  it('allows only the moves of the rule, and says where the disk may go', () => {
    const layout = layoutOf({ pegs: 4, rule: 'adjacent' });
    expect(legalMovesOn(layout, tower(2, 'B')).map(({ to }) => to)).toEqual(['A', 'C']);
    expect(applyMove(tower(2, 'A'), { from: 'A', to: 'C' }, layout)).toEqual({
      ok: false,
      reason: { code: 'against-rule', rule: 'adjacent', from: 'A', allowed: ['B'] },
    });
  });

  describe('under the cyclic rule', () => {
    const engine = engineOf(towerPuzzle(3, { pegs: 3, rule: 'cyclic' }));
    const moves = (text: string) =>
      text
        .split(' ')
        .map(([from, to, undo]) => ({ from: from as Peg, to: to as Peg, input: undo && 'undo' }));

    it('lets a mistake cost more than 2, and its Undo win some back', () => {
      const { steps } = reviewGame(engine, moves('AB BC CA AC!'));
      expect(steps.map(({ cost }) => cost)).toEqual([0, 0, 3, -1]);
    });

    it('goes back only by an Undo of the last move that stands', () => {
      expect(reviewGame(engine, moves('AB BC CB! BA!')).steps.at(-1)!.position).toBe(tower(3, 'A'));
      expect(() => reviewGame(engine, moves('AB BA'))).toThrowError(/Move 2 is illegal/);
      expect(() => reviewGame(engine, moves('AB BC AB CB!'))).toThrowError(/Move 4 is illegal/);
    });
  });
});
