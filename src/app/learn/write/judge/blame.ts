import { pegOf, thirdPeg } from 'ngx-hanoi/core';
import type { OwnCall, Step } from './replay';
import type { Trial } from './trial';

/** A recursive call with the wrong pegs: the task that it was given, and the right one. */
export interface Misdirected {
  readonly call: OwnCall;
  readonly given: Trial;
  readonly wanted: Trial;
}

/**
 * Finds the first recursive call with the wrong pegs. A caller's first inner call must take the
 * smaller tower to the spare peg, and a later one from there to the goal.
 */
export function firstMisdirected(steps: readonly Step[]): Misdirected | undefined {
  for (const { kind, call, position } of steps) {
    const [given, outer] = [call?.job, call?.caller?.job];
    if (kind !== 'call' || !call || !given || !outer) continue;
    const { disks, from, to } = outer;
    if (given.disks !== disks - 1 || disks < 2 || disks > position.length || from === to) continue;
    const [via, isFirst] = [thirdPeg(from, to), call.caller?.inner.find(({ job }) => job) === call];
    // Some solutions move the largest disk by a call for a tower of one.
    const movesLargest = !isFirst && disks === 2 && given.from === from && given.to === to;
    if (movesLargest && pegOf(position, disks) === from) continue;
    const wanted = { disks: given.disks, ...(isFirst ? { from, to: via } : { from: via, to }) };
    if (given.from !== wanted.from || given.to !== wanted.to) return { call, given, wanted };
  }
  return undefined;
}

/**
 * Finds the call with the fewest disks that started with its tower on the right peg, but did not
 * leave the right position.
 */
export function smallestFailure(steps: readonly Step[]): OwnCall | undefined {
  const failures = steps.flatMap(({ kind, call, position }) => {
    if (kind !== 'return' || !call?.job || call.job.disks < 1) return [];
    const { disks, from, to } = call.job;
    if (disks > position.length) return [];
    const before = steps[call.firstStep].position;
    const hasFailed = position !== before.slice(0, -disks) + to.repeat(disks);
    return before.endsWith(from.repeat(disks)) && hasFailed ? { call, disks } : [];
  });
  return failures.sort((one, other) => one.disks - other.disks).at(0)?.call;
}
