import { thirdPeg, type Peg } from './peg';
import { assertSameSize } from './assertions';
import { pegOf, type Position } from './position';

/** How the largest misplaced disk travels on a shortest way. Larger disks never move. */
export interface Crossing {
  readonly disk: number;
  readonly from: Peg;
  readonly to: Peg;
  /** Whether it stops on the third peg, which can spare the smaller disks a long trip. */
  readonly viaThirdPeg: boolean;
  /** The length of the whole way. */
  readonly moves: bigint;
}

/** On a shortest way the largest misplaced disk moves once or twice, so compare just those two. */
export function shortestCrossing(start: Position, goal: Position): Crossing | undefined {
  assertSameSize(start, goal);
  let disk = start.length;
  while (disk > 0 && pegOf(start, disk) === pegOf(goal, disk)) disk--;
  if (disk === 0) return undefined;

  const from = pegOf(start, disk);
  const to = pegOf(goal, disk);
  const third = thirdPeg(from, to);
  const smaller = disk - 1;
  const once = toTower(start, smaller, third) + 1n + toTower(goal, smaller, third);
  // Two moves of the disk, and between them the 2^smaller - 1 moves of the tower above it.
  const between = (1n << BigInt(smaller)) + 1n;
  const twice = toTower(start, smaller, to) + between + toTower(goal, smaller, from);
  return { disk, from, to, viaThirdPeg: twice < once, moves: twice < once ? twice : once };
}

/** The fewest moves that stack disks 1 to `disks` on `peg`. */
function toTower(position: Position, disks: number, peg: Peg): bigint {
  // Two halves of 32 bits, since a BigInt for each disk would be most of a review's time.
  let high = 0;
  let low = 0;
  let target = peg;
  for (let disk = disks; disk > 0; disk--) {
    const on = pegOf(position, disk);
    const bit = on === target ? 0 : 1;
    if (disk > 32) high = 2 * high + bit;
    else low = 2 * low + bit;
    if (bit) target = thirdPeg(on, target);
  }
  return high > 0 ? (BigInt(high) << 32n) + BigInt(low) : BigInt(low);
}
