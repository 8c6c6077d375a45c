import { shortestCrossing } from './crossing';
import { PEGS, thirdPeg, type DiskMove, type Peg } from './peg';
import { assertThreePegs } from './assertions';
import { pegOf, withDiskOn, type Position } from './position';

/** One disk's move or, with `carriesTower`, the trip of that disk and all smaller ones. */
interface Leg extends DiskMove {
  readonly carriesTower: boolean;
}

/**
 * A shortest way from one position to another. Moves are made as they are asked for, each in
 * constant time, and the result can be iterated more than once.
 */
export function solve(from: Position, to: Position): Iterable<DiskMove> {
  assertThreePegs([from, to], 'engineOf(puzzle).solve');
  const legs = plan(from, to);
  return { [Symbol.iterator]: () => new Walk(legs) };
}

/** The start, and the position after each leg of `solve`. On the map, straight lines join them. */
export function waypoints(from: Position, to: Position): Position[] {
  assertThreePegs([from, to], 'engineOf(puzzle).waypoints');
  const positions = [from];
  for (const { disk, to: peg, carriesTower } of plan(from, to)) {
    let position = positions[positions.length - 1];
    for (let moved = carriesTower ? 1 : disk; moved <= disk; moved++) {
      position = withDiskOn(position, moved, peg);
    }
    positions.push(position);
  }
  return positions;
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
 * A hand-written iterator, which the engine can inline where it cannot inline a generator. In a
 * tower's trip each disk circles the pegs one way, and neighbours circle opposite ways. The focus
 * pointers of Knuth's loopless Gray code name the next disk.
 */
class Walk implements Iterator<DiskMove> {
  private readonly pegs = new Uint8Array(64);
  private readonly strides = new Uint8Array(64);
  private readonly focus = new Uint8Array(65);
  /** The disks of the tower that is travelling. */
  private height = 0;
  private nextLeg = 0;

  constructor(private readonly legs: readonly Leg[]) {}

  next(): IteratorResult<DiskMove> {
    const { pegs, focus } = this;
    const index = focus[0];
    if (index === this.height) return this.beginLeg();
    focus[0] = 0;
    focus[index] = focus[index + 1];
    focus[index + 1] = index + 1;
    const from = pegs[index];
    const to = (from + this.strides[index]) % 3;
    pegs[index] = to;
    return { done: false, value: { disk: index + 1, from: PEGS[from], to: PEGS[to] } };
  }

  private beginLeg(): IteratorResult<DiskMove> {
    if (this.nextLeg === this.legs.length) return { done: true, value: undefined };
    const { disk, from, to, carriesTower } = this.legs[this.nextLeg++];
    if (!carriesTower) return { done: false, value: { disk, from, to } };

    const stride = (PEGS.indexOf(to) - PEGS.indexOf(from) + 3) % 3;
    for (let index = 0; index < disk; index++) {
      this.pegs[index] = PEGS.indexOf(from);
      this.strides[index] = (disk - index) % 2 === 1 ? stride : 3 - stride;
    }
    for (let index = 0; index <= disk; index++) this.focus[index] = index;
    this.height = disk;
    return this.next();
  }
}
