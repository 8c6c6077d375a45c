import {
  engineOf,
  layoutOf,
  parsePositionOn,
  solve,
  tower,
  type DiskMove,
  type Peg,
} from 'ngx-hanoi/core';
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

export async function measureTables(): Promise<Figure[]> {
  const rules = { pegs: 4, rule: 'any' } as const;
  const start = tower(10, 'A');
  let round = 0;
  // Use a different goal in each round, so that no round gets a cached distance table.
  const [build] = await interleave(4, () => {
    const goal = parsePositionOn(layoutOf(rules).pegs, 'DDDDDDDDD' + 'ABCD'[round++]);
    return timed(() => engineOf({ start, goals: [goal], rules }).movesLeft(start));
  });
  const puzzle = { start, goals: [tower(10, 'C')], rules: { pegs: 3, rule: 'adjacent' } as const };
  const [hint] = await interleave(11, () => timed(() => engineOf(puzzle).hint(start)));
  return [
    {
      name: 'The largest table of distances: 4 pegs, 10 disks',
      measured: ms(build),
      target: 'under 400 ms',
      isMet: build < 400,
    },
    {
      name: 'A hint on the longest way: adjacent rule, 10 disks',
      measured: ms(hint),
      target: 'under 50 ms',
      isMet: hint < 50,
    },
  ];
}
