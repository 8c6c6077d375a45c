import {
  distance,
  findHint,
  parsePosition,
  solve,
  topDisk,
  tower,
  type Position,
} from 'ngx-hanoi/core';
import { anyPair, fc } from '../../test-support/arbitraries';
import { allPositions, distancesFrom, step } from '../../test-support/graph';
import published from '../../test-support/published.json';

const positions = (disks: number) => allPositions(disks).map(parsePosition);

/** The length of the solution, or -1 if it is illegal, misnames a disk or misses the goal. */
function walk(start: Position, goal: Position) {
  let position: string | null = start;
  let moves = 0;
  for (const { disk, from, to } of solve(start, goal)) {
    if (position === null || topDisk(position as Position, from) !== disk) return -1;
    position = step(position, from, to);
    moves++;
  }
  return position === goal ? moves : -1;
}

describe('distance and solve', () => {
  for (const disks of [1, 2, 3, 4, 5]) {
    it(`match a breadth-first search on every pair of ${disks} disks`, () => {
      const wrong = positions(disks).flatMap((start) =>
        [...distancesFrom(start)]
          .map(([goal, moves]) => ({ start, goal: parsePosition(goal), moves }))
          .filter(
            ({ goal, moves }) =>
              distance(start, goal) !== BigInt(moves) || walk(start, goal) !== moves,
          ),
      );
      expect(wrong).toEqual([]);
    });
  }

  it(`reproduce ${published.sumOfDistancesOverUnorderedPairs.source}`, () => {
    const { values } = published.sumOfDistancesOverUnorderedPairs;
    const sums = values.map((_, index) => {
      const all = positions(index + 1);
      const from = (start: Position) => all.reduce((sum, goal) => sum + distance(start, goal), 0n);
      return Number(all.reduce((sum, start) => sum + from(start), 0n)) / 2;
    });
    expect(sums).toEqual(values);
  });

  it(`reproduce ${published.sumOfDistancesToOneTower.source}`, () => {
    const { values } = published.sumOfDistancesToOneTower;
    const sums = values.map((_, index) =>
      positions(index + 1).reduce(
        (sum, start) => sum + Number(distance(start, tower(index + 1, 'C'))),
        0,
      ),
    );
    expect(sums).toEqual(values);
  });

  it('move the largest disk twice where that is shorter', () => {
    for (const { start, goal, minimum } of published.largestDiskMovesTwice.cases) {
      expect(walk(parsePosition(start), parsePosition(goal))).toBe(minimum);
    }
  });

  it('count 64 disks exactly, and give their first moves without making the rest', () => {
    expect(String(distance(tower(64, 'A'), tower(64, 'C')))).toBe(published.classic64Disks);
    const [first, second] = solve(tower(64, 'A'), tower(64, 'C'));
    expect([first, second]).toEqual([
      { disk: 1, from: 'A', to: 'B' },
      { disk: 2, from: 'A', to: 'C' },
    ]);
  });

  it('come one move closer with each move, at any size', () => {
    fc.assert(
      fc.property(anyPair(64), ([start, goal]) => {
        expect(distance(goal, start)).toBe(distance(start, goal));
        let position = start;
        let made = 0n;
        for (const { from, to } of solve(start, goal)) {
          position = parsePosition(step(position, from, to)!);
          if (++made === 40n) break;
        }
        expect(distance(position, goal)).toBe(distance(start, goal) - made);
      }),
    );
  });

  it('can be iterated twice', () => {
    const moves = solve(tower(3, 'A'), tower(3, 'B'));
    expect([[...moves].length, [...moves].length]).toEqual([7, 7]);
  });

  it('refuse positions of different sizes at once', () => {
    expect(() => distance(tower(3, 'A'), tower(4, 'A'))).toThrowError(/one has 3 and the other 4/);
    expect(() => solve(tower(3, 'A'), tower(4, 'A'))).toThrowError(/same number of disks/);
  });
});

describe('findHint', () => {
  it('names the aim behind the best move', () => {
    expect(findHint(tower(4, 'A'), [tower(4, 'C')])).toEqual({
      move: { disk: 1, from: 'A', to: 'B' },
      movesLeft: 15n,
      disk: 4,
      target: 'C',
      clearTo: 'B',
      chain: [
        { disk: 4, from: 'A', to: 'C' },
        { disk: 3, from: 'A', to: 'B' },
        { disk: 2, from: 'A', to: 'C' },
        { disk: 1, from: 'A', to: 'B' },
      ],
    });
  });

  it('gives a chain of ever smaller disks, each the next move of its disk, that ends in the best move', () => {
    fc.assert(
      fc.property(anyPair(9), ([start, goal]) => {
        const hint = findHint(start, [goal]);
        if (!hint) return;
        const chain = hint.chain!;
        const way = [...solve(start, goal)];
        const disks = chain.map(({ disk }) => disk);
        expect(chain.at(-1)).toEqual(hint.move);
        expect([chain[0].disk, chain[0].to]).toEqual([hint.disk, hint.via ?? hint.target]);
        expect(disks).toEqual([...new Set(disks)].sort((one, other) => other - one));
        expect(chain).toEqual(disks.map((disk) => way.find((move) => move.disk === disk)!));
      }),
    );
  });

  it('names the stop on the way', () => {
    const hint = findHint(parsePosition('ABB'), [parsePosition('BAA')]);
    expect([hint?.via, hint?.clearTo, hint?.move]).toEqual([
      'C',
      undefined,
      { disk: 3, from: 'A', to: 'C' },
    ]);
  });

  it('aims for the nearer goal, and has nothing to say at one', () => {
    const goals = [tower(3, 'C'), tower(3, 'B')];
    expect(findHint(parsePosition('ACC'), goals)?.target).toBe('B');
    expect(findHint(tower(3, 'B'), goals)).toBeUndefined();
  });
});
