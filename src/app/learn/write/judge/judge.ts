import {
  applyMove,
  pegOf,
  topDisk,
  tower,
  type DiskMove,
  type MoveFault,
  type Peg,
  type Position,
} from 'ngx-hanoi/core';
import type { Trace } from '../../trace/trace';
import type { Action, Halt, Recording } from '../run/recording';
import { firstMisdirected, smallestFailure, type Misdirected } from './blame';
import { readMoves, type MadeMove } from './moves';
import { beginCall, traceOf, type OwnCall, type Step } from './replay';
import { pegsOf, type Reading, type Trial } from './trial';

/** An endless recursion is replayed until its depth exceeds the number of disks by this much. */
const CALLS_PAST_THE_END = 3;

export type Outcome =
  | { readonly kind: 'solved' }
  | { readonly kind: 'illegal'; readonly fault: MoveFault; readonly isEndless: boolean }
  | { readonly kind: 'bad-move'; readonly move: MadeMove; readonly name: string }
  | { readonly kind: 'unfinished' }
  | { readonly kind: 'endless' }
  | Halt;

/** A program's run on one tower, up to its first fault. */
export interface Run {
  readonly trial: Trial;
  /** Never empty. */
  readonly steps: readonly Step[];
  readonly trace: Trace;
  readonly outcome: Outcome;
  /** Whether any move could be read, legal or not. */
  readonly hasMoves: boolean;
  /** The call with the fewest disks that returned without moving its tower correctly. */
  readonly failed?: OwnCall;
  readonly misdirected?: Misdirected;
  /**
   * The index of the step that shows the outcome: a failed call's return, or else the last step.
   */
  readonly stop: number;
  readonly output: string;
}

interface Replay {
  readonly steps: readonly Step[];
  readonly outcome: Outcome;
}

export function isSolved(run: Pick<Run, 'outcome'> | undefined): boolean {
  return run?.outcome.kind === 'solved';
}

export function judge(trial: Trial, recording: Recording, reading: Reading): Run {
  const { actions, preface = '' } = recording;
  let best: (Replay & { moves: readonly MadeMove[] }) | undefined;
  for (const moves of readMoves(actions, reading.names, trial.disks)) {
    const tried = { ...replay(trial, recording, reading, moves), moves };
    if (!best || isSolved(tried)) best = tried;
    if (isSolved(best)) break;
  }
  const { steps, outcome, moves } = best ?? { ...replay(trial, recording, reading, []), moves: [] };
  // Moves that are returned, or printed at the end, cannot be traced to an inner call. In that case
  // only an outermost call can be blamed.
  const end = actions.findLastIndex(({ kind }) => kind === 'return');
  const areLate = !!best && moves.every(({ at }) => at > end || actions[at].kind === 'result');
  const blamable = areLate ? steps.map((step) => (step.call?.caller ? steps[0] : step)) : steps;
  const failed = outcome.kind === 'solved' ? undefined : smallestFailure(blamable);
  const isAstray = outcome.kind === 'illegal' || (outcome.kind === 'unfinished' && !!best);
  return {
    trial,
    steps,
    trace: traceOf(trial.disks, steps),
    outcome,
    hasMoves: !!best,
    failed,
    misdirected: isAstray ? firstMisdirected(steps) : undefined,
    stop: failed && outcome.kind === 'unfinished' ? failed.lastStep : steps.length - 1,
    output:
      preface + actions.map((action) => (action.kind === 'print' ? action.text : '')).join(''),
  };
}

function replay(
  trial: Trial,
  { actions, halt }: Recording,
  reading: Reading,
  made: readonly MadeMove[],
): Replay {
  const steps: Step[] = [];
  const isEndless = halt?.kind === 'limit' && halt.limit === 'depth';
  const jobOf = jobReader(trial, actions, reading);
  const pegs = new Map(pegsOf(trial).map((peg, at) => [reading.names[at], peg]));
  let [position, moves] = [tower(trial.disks, trial.from), 0];
  let call: OwnCall | undefined;
  const add = (kind: Step['kind'], line?: number, move?: DiskMove): number =>
    steps.push({ kind, line, call, position, moves, move });
  const stopAt = (line: number | undefined, outcome: Outcome): Replay => {
    add('fault', line);
    return { steps, outcome };
  };

  for (const [at, action] of actions.entries()) {
    if (action.kind === 'call') {
      const place = { caller: call, callerLine: action.line, firstStep: steps.length };
      call = beginCall(action.name, action.args, { ...place, job: jobOf(action) });
      call.caller?.inner.push(call);
      add('call', action.firstLine);
      if (isEndless && call.depth > trial.disks + CALLS_PAST_THE_END)
        return { steps, outcome: { kind: 'endless' } };
    } else if (action.kind === 'return' && call) {
      call.lastStep = add('return', action.line) - 1;
      call = call.caller;
    }
    while (made.at(moves)?.at === at) {
      const move = made[moves];
      const tried = tryMove(position, move, pegs);
      if (typeof tried === 'string')
        return stopAt(action.line, { kind: 'bad-move', move, name: tried });
      if ('code' in tried) return stopAt(action.line, { kind: 'illegal', fault: tried, isEndless });
      [position, moves] = [tried.position, moves + 1];
      add('move', action.line, tried.move);
    }
  }
  if (halt) return stopAt(halt.line, halt);
  if (steps.length === 0) add('return');
  const isHome = position === tower(trial.disks, trial.to);
  return { steps, outcome: { kind: isHome ? 'solved' : 'unfinished' } };
}

/**
 * Returns a function that reads a call's task (disks, from, to) from its arguments. The first
 * call's arguments show which name means which peg.
 */
function jobReader(
  trial: Trial,
  actions: readonly Action[],
  { job, names }: Reading,
): (call: Action & { kind: 'call' }) => Trial | undefined {
  const first = actions.find((action) => action.kind === 'call')?.args;
  if (!job || !first) return () => undefined;
  const [start, goal, spare] = pegsOf(trial);
  const others = [names[2], ...first.filter((_, at) => at !== job.size)];
  const pegs = new Map(others.map((name) => [name, spare]));
  pegs.set(first[job.from], start).set(first[job.to], goal);
  return ({ name, args }) => {
    const [from, to] = [pegs.get(args[job.from]), pegs.get(args[job.to])];
    const isValid = name === job.name && /^-?\d+$/.test(args[job.size]);
    return isValid && from && to ? { disks: Number(args[job.size]), from, to } : undefined;
  };
}

/**
 * Applies a move. Returns the result, the rule broken, or the text that is no valid peg or disk.
 */
function tryMove(
  position: Position,
  made: MadeMove,
  pegs: ReadonlyMap<string, Peg>,
): { position: Position; move: DiskMove } | MoveFault | string {
  const { disk } = made;
  if (disk !== undefined && !Number.isInteger(disk)) return String(disk);
  if (disk !== undefined && (disk < 1 || disk > position.length))
    return { code: 'no-such-disk', disk };
  const from = made.from === undefined ? pegOf(position, disk ?? 1) : pegs.get(made.from);
  const to = pegs.get(made.to);
  if (!from || !to) return from ? made.to : (made.from ?? '');
  const top = topDisk(position, from);
  if (disk && top && disk !== top) return { code: 'not-on-top', disk, peg: from, top };
  const outcome = applyMove(position, { from, to });
  if (!outcome.ok) return outcome.reason;
  return { position: outcome.position, move: { disk: outcome.disk, from, to } };
}
