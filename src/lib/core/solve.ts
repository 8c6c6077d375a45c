import { shortestCrossing } from './distance';
import { PEGS, thirdPeg, type DiskMove, type Peg } from './peg';
import { pegOf, type Position } from './position';

/** One disk's move or, with `carriesTower`, the trip of that disk and all smaller ones. */
interface Leg extends DiskMove {
  readonly carriesTower: boolean;
}

/**
 * A shortest way from one position to another. Moves are made as they are asked for, each in
 * constant time, and the result can be iterated more than once.
 */
export function solve(from: Position, to: Position): Iterable<DiskMove> {
  const legs = plan(from, to);
  return { [Symbol.iterator]: () => walk(legs) };
}

/** A whole solution in at most four legs a disk. */
function plan(start: Position, goal: Position): Leg[] {
  const crossing = shortestCrossing(start, goal);
  if (!crossing) return [];
  const { disk, from, to } = crossing;
  const third = thirdPeg(from, to);
  const smaller = disk - 1;
  if (!crossing.viaThirdPeg) {
    return [
      ...gather(start, smaller, third),
      single(disk, from, to),
      ...spread(goal, smaller, third),
    ];
  }
  return [
    ...gather(start, smaller, to),
    single(disk, from, third),
    { disk: smaller, from: to, to: from, carriesTower: true },
    single(disk, third, to),
    ...spread(goal, smaller, from),
  ];
}

function single(disk: number, from: Peg, to: Peg): Leg {
  return { disk, from, to, carriesTower: false };
}

/** The legs that stack disks 1 to `disk` on `peg`. */
function gather(position: Position, disk: number, peg: Peg): Leg[] {
  if (disk === 0) return [];
  const on = pegOf(position, disk);
  if (on === peg) return gather(position, disk - 1, peg);
  const spare = thirdPeg(on, peg);
  return [
    ...gather(position, disk - 1, spare),
    single(disk, on, peg),
    { disk: disk - 1, from: spare, to: peg, carriesTower: true },
  ];
}

/** The legs that take a stack on `peg` apart into `position`: gathering, played backwards. */
function spread(position: Position, disk: number, peg: Peg): Leg[] {
  return gather(position, disk, peg)
    .reverse()
    .map((leg) => ({ ...leg, from: leg.to, to: leg.from }));
}

/**
 * One flat loop, since every level of `yield*` would add to the cost of every move. In a tower's
 * trip each disk circles the pegs one way, and neighbours circle opposite ways. The focus pointers
 * of the loopless Gray code (Knuth, TAOCP 7.2.1.1, Algorithm L) name the next disk.
 */
function* walk(legs: readonly Leg[]): Generator<DiskMove> {
  for (const { disk: height, from, to, carriesTower } of legs) {
    if (!carriesTower) {
      yield { disk: height, from, to };
      continue;
    }
    const stride = (PEGS.indexOf(to) - PEGS.indexOf(from) + 3) % 3;
    const strides = Uint8Array.from({ length: height }, (_, index) =>
      (height - index) % 2 === 1 ? stride : 3 - stride,
    );
    const pegs = new Uint8Array(height).fill(PEGS.indexOf(from));
    const focus = Uint8Array.from({ length: height + 1 }, (_, index) => index);

    for (let index = 0; index < height; index = focus[0]) {
      focus[0] = 0;
      focus[index] = focus[index + 1];
      focus[index + 1] = index + 1;
      const departure = pegs[index];
      pegs[index] = (departure + strides[index]) % 3;
      yield { disk: index + 1, from: PEGS[departure], to: PEGS[pegs[index]] };
    }
  }
}
