import {
  distance,
  innerCalls,
  rootCall,
  solve,
  solveIteratively,
  solveRecursively,
  tower,
  towerAfter,
  type DiskMove,
  type TowerCall,
} from 'ngx-hanoi/core';
import { step, towerMoves } from '../../test-support/graph';

describe('the classic algorithms', () => {
  for (const disks of [1, 2, 3, 8, 9]) {
    it(`give the solver's moves for ${disks} disks, and count their work`, () => {
      const shortest = [...solve(tower(disks, 'A'), tower(disks, 'C'))];
      const counts = [solveRecursively, solveIteratively].map((algorithm) => {
        const moves: DiskMove[] = [];
        const counted = algorithm(disks, (disk, from, to) => moves.push({ disk, from, to }));
        expect(moves).toEqual(shortest);
        return counted;
      });
      const moves = 2 ** disks - 1;
      expect(counts).toEqual([
        { moves, calls: moves, deepestStack: disks },
        { moves, calls: 1, deepestStack: 1 },
      ]);
    });
  }
});

describe('the solution of a tower', () => {
  it('has one call for each move, in order', () => {
    const inOrder = (call: TowerCall): TowerCall[] => {
      const [before, after] = innerCalls(call);
      return before ? [...inOrder(before), call, ...inOrder(after)] : [call];
    };
    expect(inOrder(rootCall(5)).map(({ moveNumber, from, to }) => moveNumber + from + to)).toEqual(
      towerMoves(5).map((move, index) => index + 1 + move),
    );
  });

  it('gives the position after any move directly', () => {
    let position = 'AAAAAA';
    for (const [index, [from, to]] of towerMoves(6).entries()) {
      position = step(position, from, to)!;
      expect<string>(towerAfter(6, BigInt(index + 1))).toBe(position);
    }
    const moves = 12_345_678_901_234_567_890n;
    expect(distance(towerAfter(64, moves), tower(64, 'C'))).toBe(2n ** 64n - 1n - moves);
    expect(() => towerAfter(3, 8n)).toThrowError(/no move 8/);
  });
});
