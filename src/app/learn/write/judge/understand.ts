import { PEGS } from 'ngx-hanoi/core';
import type { Plan } from '../run/plan';
import type { Recording } from '../run/recording';
import { isSolved, judge } from './judge';
import { guessRoles, type Model, type RunPlan } from './models';
import { carriedMoves, textsOf } from './moves';
import { pegNamesIn } from './printed-moves';
import { fromAToC, pegsOf, type Reading, type Trial } from './trial';

/**
 * How sure we are of which peg is which, from runs on small towers: no moves were found, some were,
 * one disk was solved, or two disks were.
 */
export const EVIDENCE = { none: 0, moves: 1, oneDisk: 2, twoDisks: 3 };

/** A model, together with which of the program's pegs are the start and the goal. */
export interface Understanding {
  readonly model: Model;
  readonly evidence: number;
  /** The names of the start and goal parameters or, if there are none, of the pegs themselves. */
  readonly ends: readonly [string, string];
  prepare(trial: Trial): [Plan, Reading];
}

const USUAL_NAMES = ['ABC', 'abc', '123', '012'].map((names) => [...names]);
/** Far more than two disks need. It bounds the search when a program floods the recording. */
const MOST_ACTIONS = 2000;

export function understandStub(model: Model): Understanding {
  const job = { name: 'solve', size: 0, from: 1, to: 2 };
  return {
    model,
    evidence: EVIDENCE.twoDisks,
    ends: ['src', 'dst'],
    prepare: (trial) => [model.plan(trial.disks, pegsOf(trial)), { names: pegsOf(trial), job }],
  };
}

/**
 * Works out which of a program's pegs are the start and the goal, by finding the assignment under
 * which its run with two disks, or else with one, is a solution.
 */
export async function understand(model: Model, run: RunPlan): Promise<Understanding> {
  const letters: readonly string[] = model.letters.length === 2 ? ['A', 'C'] : PEGS;
  const probe = async (disks: number, pegs = letters): Promise<Recording> => {
    const recording = await run(model.plan(disks, pegs));
    return { ...recording, actions: recording.actions.slice(0, MOST_ACTIONS) };
  };
  const two = await probe(2);
  const args = two.actions.find((action) => action.kind === 'call')?.args ?? [];
  const sets = nameSets(model, two, args).map((names) => ordersOf(names, model));
  const orders = sets.flat();
  const solving = (disks: number, recording: Recording, among: string[][]): string[] | undefined =>
    among.find((names) => isSolved(judge(fromAToC(disks), recording, { names })));

  let [names, evidence] = [solving(2, two, orders), EVIDENCE.twoDisks];
  // One move is weak evidence, so try only the orders that start from the likeliest start peg.
  const fromFirst = sets.flatMap((set) => set.slice(0, 2));
  if (!names) [names, evidence] = [solving(1, await probe(1), fromFirst), EVIDENCE.oneDisk];
  if (names && evidence === EVIDENCE.oneDisk && model.letters.length === 3) {
    // A base case that always prints "A to C" says nothing of which argument is the goal.
    const next = (name: string): string => letters[(letters.indexOf(name) + 1) % 3];
    const isLettered = names.every((name) => letters.includes(name));
    if (isLettered && !solving(1, await probe(1, letters.map(next)), [names.map(next)]))
      names = undefined;
  }
  if (!names) {
    const runs = orders.map((order) => judge(fromAToC(2), two, { names: order }));
    const at = runs.findIndex(({ hasMoves, outcome }) => hasMoves && outcome.kind !== 'bad-move');
    names = orders[Math.max(0, at)];
    evidence = runs.some(({ hasMoves }) => hasMoves) ? EVIDENCE.moves : EVIDENCE.none;
  }

  const found = names;
  const job = jobOf(model, args, found);
  const params = model.subject?.params ?? [];
  const takesLetters =
    !!job && model.letters.length > 0 && letters.every((one) => found.includes(one));
  return {
    model,
    evidence,
    ends: job ? [params[job.from], params[job.to]] : [found[0], found[1]],
    prepare: (trial) => {
      // A program with fixed peg names always moves between the same two. They are read as the
      // test's start and goal.
      if (!takesLetters) return [model.plan(trial.disks, letters), { names: found, job }];
      const pegs = pegsOf(trial);
      const given = letters.map((letter) => pegs[found.indexOf(letter)]);
      return [model.plan(trial.disks, given), { names: pegs, job }];
    },
  };
}

/** The sets of three names that the pegs may have, the likeliest first. */
function nameSets(
  { size }: Model,
  { actions, start }: Recording,
  args: readonly string[],
): string[][] {
  const lists = new Set(carriedMoves(actions).flatMap(({ from = '', to }) => [from, to]));
  // A wrong program may never touch its third list.
  if (lists.size > 0) return [[...lists, ''].slice(0, 3)];
  const own = args.filter(
    (_, at) => size !== undefined && at !== size && start?.types[at] !== 'other',
  );
  const objects = args.filter((_, at) => start?.types[at] === 'other');
  const texts = textsOf(actions).map((lines) => lines.map(({ text }) => text));
  const called = actions.flatMap((action) => (action.kind === 'move' ? action.args : []));
  const words = new Set(
    [...texts.flat(), ...called].flatMap((text) => text.match(/[A-Za-z\d]+/g) ?? []),
  );
  const usual = USUAL_NAMES.filter(
    (names) =>
      names.every((one) => words.has(one)) ||
      (own.length > 1 && own.every((one) => names.includes(one))),
  );
  const sets = [own, ...usual, PEGS, ...texts.map(pegNamesIn), objects]
    .map((names) => [...new Set(names)].filter(Boolean).slice(0, 3))
    .filter((names) => names.length === 3);
  return sets.filter(
    (names, at) => sets.findIndex((other) => names.every((one) => other.includes(one))) === at,
  );
}

/** All six orders of three names as start, goal and spare, with the likeliest first. */
function ordersOf(names: readonly string[], { subject, size }: Model): string[][] {
  const params = subject?.params.filter((_, at) => at !== size).slice(0, 3) ?? [];
  const [one, two, three] = (params.length === 3 ? guessRoles(params) : [0, 2, 1]).map(
    (at) => names[at],
  );
  return [
    [one, two, three],
    [one, three, two],
    [two, one, three],
    [two, three, one],
    [three, one, two],
    [three, two, one],
  ];
}

/**
 * Finds the start and goal arguments: each equals its peg's name, or is part of its list's path.
 */
function jobOf(model: Model, args: readonly string[], names: readonly string[]): Reading['job'] {
  const { subject, size } = model;
  const holds = (name: string, arg: string): boolean =>
    name === arg || name.split('.').includes(arg);
  const [from, to] = names.map((name) =>
    args.findIndex(
      (arg, at) =>
        at !== size &&
        names.find((one) => holds(one, arg)) === name &&
        !names.every((one) => holds(one, arg)),
    ),
  );
  // If a program prints `peg + 1`, its arguments do not match the printed names.
  const isShifted = args.includes('0') && names.includes('3');
  if (!subject || size === undefined || from < 0 || to < 0 || isShifted) return undefined;
  return { name: subject.name, size, from, to };
}
