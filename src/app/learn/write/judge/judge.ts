import {
  applyMove,
  isPeg,
  topDisk,
  tower,
  type DiskMove,
  type MoveFault,
  type Position,
} from 'ngx-hanoi/core';
import type { Trace } from '../../trace/trace';
import type { Deed, Halt, Recording, Trial } from '../run/recording';
import { readPrintedMoves, type PrintedMoves } from './printed-moves';
import { beginCall, traceOf, type OwnCall, type Step } from './replay';

/** An endless recursion is shown this far past its tower's height. */
const CALLS_PAST_THE_END = 3;

export type Outcome =
  | { readonly kind: 'solved' }
  | { readonly kind: 'illegal'; readonly fault: MoveFault; readonly isEndless: boolean }
  | { readonly kind: 'bad-move'; readonly args: readonly string[] }
  | { readonly kind: 'unfinished'; readonly isUnread?: boolean }
  | { readonly kind: 'endless' }
  | Halt;

/** A program's run on one tower, up to its first fault. */
export interface Run {
  readonly trial: Trial;
  /** Never empty. */
  readonly steps: readonly Step[];
  readonly trace: Trace;
  readonly outcome: Outcome;
  /** The smallest call that returned with its job undone. */
  readonly failed?: OwnCall;
  /** The step at which the outcome shows. */
  readonly stop: number;
  readonly output: string;
}

export function judge(trial: Trial, { deeds, preface, halt }: Recording): Run {
  const printed = deeds.map((deed) => (deed.kind === 'print' ? deed.text : '')).join('');
  const onlyPrints = preface !== undefined && printed && !deeds.some(({ kind }) => kind === 'move');
  const read: PrintedMoves = onlyPrints ? readPrintedMoves(deeds, trial, printed) : { deeds };
  const { steps, outcome: fault } = replay(trial, read, halt);
  const last = steps[steps.length - 1];
  const isSolved = !fault && last.position === tower(trial.disks, trial.to);
  const failed = isSolved ? undefined : smallestFailure(steps);
  return {
    trial,
    steps,
    trace: traceOf(trial.disks, steps),
    outcome:
      fault ?? (isSolved ? { kind: 'solved' } : { kind: 'unfinished', isUnread: read.isUnread }),
    failed,
    stop: failed && !fault ? failed.lastStep : steps.length - 1,
    output: (preface ?? '') + printed,
  };
}

function replay(
  { disks, from }: Trial,
  { deeds, fault }: PrintedMoves,
  halt?: Halt,
): { steps: Step[]; outcome?: Outcome } {
  const steps: Step[] = [];
  const isEndless = halt?.kind === 'limit' && halt.limit === 'depth';
  const lastMove = deeds.findLast(({ kind }) => kind === 'move');
  let [position, moves] = [tower(disks, from), 0];
  let call: OwnCall | undefined;
  const add = (kind: Step['kind'], line?: number, move?: DiskMove): number =>
    steps.push({ kind, line, call, position, moves, move });
  const stopAt = (line: number | undefined, outcome: Outcome): ReturnType<typeof replay> => {
    add('fault', line);
    return { steps, outcome };
  };

  for (const deed of deeds) {
    if (deed.kind === 'call') {
      const place = { caller: call, callerLine: deed.line, firstStep: steps.length };
      call = beginCall(deed.name, deed.args, place);
      call.caller?.inner.push(call);
      add('call', deed.firstLine);
      if (isEndless && call.depth > disks + CALLS_PAST_THE_END)
        return { steps, outcome: { kind: 'endless' } };
    } else if (deed.kind === 'return' && call) {
      call.lastStep = add('return', deed.line) - 1;
      call = call.caller;
    } else if (deed.kind === 'move') {
      const tried = fault && deed === lastMove ? fault : tryMove(position, deed);
      if (!tried) return stopAt(deed.line, { kind: 'bad-move', args: deed.args });
      if ('code' in tried) return stopAt(deed.line, { kind: 'illegal', fault: tried, isEndless });
      [position, moves] = [tried.position, moves + 1];
      add('move', deed.line, tried.move);
    }
  }
  if (halt) return stopAt(halt.line, halt);
  if (steps.length === 0) add('return');
  return { steps };
}

/** Gives nothing if the arguments name no move. */
function tryMove(
  position: Position,
  { args }: Deed & { kind: 'move' },
): { position: Position; move: DiskMove } | MoveFault | undefined {
  const [from, to] = args.slice(-2);
  const disk = args.length === 3 ? Number(args[0]) : undefined;
  if (args.length > 3 || !isPeg(from) || !isPeg(to) || !Number.isInteger(disk ?? 0))
    return undefined;
  const top = topDisk(position, from);
  if (disk !== undefined && (disk < 1 || disk > position.length))
    return { code: 'no-such-disk', disk };
  if (disk && top && disk !== top) return { code: 'not-on-top', disk, peg: from, top };
  const outcome = applyMove(position, { from, to });
  if (!outcome.ok) return outcome.reason;
  return { position: outcome.position, move: { disk: outcome.disk, from, to } };
}

/** A call that did not find its tower where it was told is not to blame. */
function smallestFailure(steps: readonly Step[]): OwnCall | undefined {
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
