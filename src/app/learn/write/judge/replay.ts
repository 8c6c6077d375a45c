import { MAX_DISKS } from 'ngx-hanoi';
import type { DiskMove, Position } from 'ngx-hanoi/core';
import type { Trace, TracedCall, TracedFrame } from '../../trace/trace';
import type { Trial } from './trial';

/** A call of one of the pupil's functions. */
export interface OwnCall extends TracedCall {
  /**
   * The tower that the call must move. Only for calls of the tested function with valid arguments.
   */
  readonly job?: Trial;
  readonly caller?: OwnCall;
  readonly callerLine: number;
  readonly depth: number;
  readonly inner: OwnCall[];
  lastStep: number;
}

export interface Step {
  readonly kind: 'call' | 'move' | 'return' | 'fault';
  readonly call?: OwnCall;
  readonly line?: number;
  readonly position: Position;
  /** How many moves have been made. */
  readonly moves: number;
  readonly move?: DiskMove;
}

export function beginCall(
  name: string,
  args: readonly string[],
  place: Pick<OwnCall, 'caller' | 'callerLine' | 'firstStep' | 'job'>,
): OwnCall {
  const { job } = place;
  const disks = job?.disks ?? (/^-?\d+$/.test(args[0]) ? Number(args[0]) : 1);
  const inner: OwnCall[] = [];
  return {
    ...place,
    name: `${name}(${args.join(', ')})`,
    label: job ? [`${disks}:`, `${job.from}→${job.to}`] : ['', `${name}(${args.at(0) ?? ''})`],
    disk: Math.min(MAX_DISKS, Math.max(1, disks)),
    depth: (place.caller?.depth ?? 0) + 1,
    lastStep: Infinity,
    inner,
    calls: () => inner,
  };
}

/** The calls from the outermost down to this one. */
export function lineageOf(call: OwnCall | undefined): OwnCall[] {
  return call ? [...lineageOf(call.caller), call] : [];
}

export function traceOf(disks: number, steps: readonly Step[]): Trace {
  return {
    disks,
    depth: steps.reduce((deepest, { call }) => Math.max(deepest, call?.depth ?? 0), 1),
    stackAt: (index): TracedFrame[] => {
      const step = steps.at(index);
      const ownLine = step?.kind === 'return' ? undefined : step?.line;
      return lineageOf(step?.call).map((call, at, calls) => ({
        call,
        line: calls.at(at + 1)?.callerLine ?? ownLine,
      }));
    },
  };
}
