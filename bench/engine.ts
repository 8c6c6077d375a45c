import { solve, tower, type DiskMove, type Peg } from 'ngx-hanoi/core';
import { interleave, ms, timed, type Figure } from './figures';

function textbook(disk: number, from: Peg, to: Peg, via: Peg, moves: DiskMove[]): DiskMove[] {
  if (disk === 0) return moves;
  textbook(disk - 1, from, via, to, moves);
  moves.push({ disk, from, to });
  return textbook(disk - 1, via, to, from, moves);
}

function consume(moves: Iterable<DiskMove>): void {
  let sum = 0;
  for (const { disk } of moves) sum += disk;
  if (sum !== 2 ** 21 - 22) throw new Error('These are not the moves of 20 disks.');
}

export async function measureSolver(): Promise<Figure[]> {
  const [ours, theirs] = await interleave(
    11,
    () => timed(() => consume(solve(tower(20, 'A'), tower(20, 'C')))),
    () => timed(() => consume(textbook(20, 'A', 'C', 'B', []))),
  );
  return [
    {
      name: '`solve`, 20 disks, against the textbook recursion',
      measured: `${(theirs / ours).toFixed(1)}× as fast (${ms(ours)}, ${ms(theirs)})`,
      target: 'at least 2×',
      isMet: theirs / ours >= 2,
    },
  ];
}
