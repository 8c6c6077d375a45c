import type { Plan } from '../run/plan';
import { towerLike } from '../run/recorder';
import type { OwnFunction, Recording } from '../run/recording';

/** One guess at how to run a pupil's program with any number of disks. */
export interface Model {
  /** The function that is tested. Without it, the whole script is. */
  readonly subject?: OwnFunction;
  /** The index of the argument that is the number of disks. */
  readonly size?: number;
  /** The indexes of the arguments that are replaced by peg letters. */
  readonly letters: readonly number[];
  plan(disks: number, letters: readonly string[]): Plan;
}

export type RunPlan = (plan: Plan) => Promise<Recording>;

const STUB_PARAMS = 'n,src,dst,via';
const SIZE_NAME = /^[nkh]$|num|dis[ckq]|ring|height|size|count|level/i;
const GOAL_NAME = /^(to|t|dst|end)(?![a-z])|dest|target|goal|final|finish/i;
const SPARE_NAME = /^(via|by)|aux|spare|te?mp|help|mid|inter|buf|with|using|other|extra/i;
/** A size such as `n = 3`, `n: 3` or `Hanoi(3)`, or a tower such as `[3, 2, 1]`. */
const SIZE_LITERAL =
  /(?<=[\w\]] *[=:] *|\w\( *)(?:[2-9]|[1-6]\d)(?= *(?:[,);#/}]|$))|(?<=\[)\d+(?:, *\d+)+(?=\])/gm;
const MOST_FUNCTIONS = 6;
const MOST_LITERALS = 6;
const EXAMPLE_SIZE = 3;

export function isRecursive({ name, calls }: OwnFunction): boolean {
  return calls.includes(name);
}

/** The model for a program that uses the starter code's `solve(n, src, dst, via)`. */
export function stubModel(code: string, functions: readonly OwnFunction[]): Model | undefined {
  const subject = functions.findLast(({ callee }) => callee === 'solve');
  // Accept an empty list too, because the outline of `solve(...args)` has no parameters.
  if (!subject || ![STUB_PARAMS, ''].includes(subject.params.join())) return undefined;
  return {
    subject,
    size: 0,
    letters: [1, 2, 3],
    plan: (disks, letters) => {
      const args = [disks, ...letters];
      const call = `solve(${JSON.stringify(args).slice(1, -1)})`;
      return { code, disks, input: String(disks), watch: subject, call, args: { ...args } };
    },
  };
}

/**
 * Models for any other program, the likeliest first: recursive functions, other functions, and then
 * the whole script.
 */
export async function* watchedModels(
  code: string,
  functions: readonly OwnFunction[],
  run: RunPlan,
): AsyncGenerator<Model> {
  const subjects = functions
    .filter(
      ({ name, params, isAsync }) =>
        params.length > 0 && !isAsync && !/^(__|constructor$)/.test(name),
    )
    .sort((one, other) => rankOf(other) - rankOf(one))
    .slice(0, MOST_FUNCTIONS);
  let called: OwnFunction | undefined;
  for (const subject of subjects) {
    const base = { code, disks: EXAMPLE_SIZE, input: String(EXAMPLE_SIZE), watch: subject };
    const own = await run({ ...base, isPeek: true });
    if (own.start) {
      if (isRecursive(subject)) called ??= subject;
      yield* modelsFrom(subject, base, own);
    } else if (own.halt?.kind !== 'limit') {
      const callers = functions.filter(
        (one) => one !== subject && one.calls.includes(subject.name),
      );
      const calls = callers.flatMap((caller) => guessedCalls(caller).slice(0, 1));
      for (const call of [...calls, ...guessedCalls(subject)])
        yield* modelsFrom(subject, { ...base, call }, await run({ ...base, call, isPeek: true }));
    }
  }
  yield* scriptModels(code, called);
}

/**
 * Guesses from their names which parameters are the start, goal and spare. Returns their indexes.
 */
export function guessRoles(params: readonly string[]): number[] {
  const places = params.map((_, at) => at).slice(1);
  const rest = places.filter((at) => !SPARE_NAME.test(params[at]));
  const goal = places.find((at) => GOAL_NAME.test(params[at])) ?? rest.at(-1) ?? 1;
  return [0, goal, goal === 1 ? 2 : 1];
}

/** Source code that calls `subject` with the starter code's `n`, `src`, `dst` and `via`. */
export function callFromStub(subject: OwnFunction): string {
  const size = Math.max(
    0,
    subject.params.findIndex((name) => SIZE_NAME.test(name)),
  );
  const pegs = subject.params.toSpliced(size, 1).slice(0, 3);
  const roles = guessRoles(pegs);
  const args = pegs.map((_, at) => ['src', 'dst', 'via'][roles.indexOf(at)]);
  return `${subject.callee ?? subject.name}(${args.toSpliced(size, 0, 'n').join(', ')})`;
}

function rankOf(one: OwnFunction): number {
  if (isRecursive(one)) return 2000 + one.params.length;
  return one.name === 'solve' ? 1000 : one.lastLine - one.line;
}

/** Source code of calls to try, for a function that the program itself never calls. */
function guessedCalls({ callee, params, required }: OwnFunction): string[] {
  if (!callee) return [];
  if (params.length === 0) return [`${callee}()`];
  const named = params.findIndex((name) => SIZE_NAME.test(name));
  const count = Math.max(required, 1);
  const kinds: unknown[][] = [
    count === 3 ? ['A', 'C'] : ['A', 'B', 'C'],
    [1, 3, 2],
    [0, 2, 1],
    [[3, 2, 1], [], []],
  ];
  const calls = (named < 0 ? [0, count - 1] : [named]).flatMap((size) =>
    kinds.map((pegs) => {
      // Any argument beyond the size and the pegs gets an empty list, to collect the moves in.
      const args = Array.from({ length: count - 1 }, (_, at) => pegs.at(at) ?? []);
      return `${callee}(${JSON.stringify(args.toSpliced(size, 0, EXAMPLE_SIZE)).slice(1, -1)})`;
    }),
  );
  return [...new Set(calls)];
}

/**
 * The models that a recorded first call suggests: one that replaces its string arguments with peg
 * letters, and two that leave the program's own pegs.
 */
function modelsFrom(subject: OwnFunction, base: Plan, { actions, start }: Recording): Model[] {
  const [first, second] = actions.flatMap((action) =>
    action.kind === 'call' && action.name === subject.name ? [action.args] : [],
  ) as (string[] | undefined)[];
  if (!start || !first) return [];
  const numbers = first.flatMap((arg, at) => (/^\d+$/.test(arg) ? at : []));
  const fallen = numbers.filter((at) => Number(second?.[at]) === Number(first[at]) - 1);
  // The size is a number that drops by one in the next call. A numbered peg may too, so prefer a
  // parameter that is named like a size.
  const likely = fallen.length > 0 ? fallen : numbers;
  const size = likely.find((at) => SIZE_NAME.test(subject.params[at])) ?? likely.at(0);
  if (size === undefined) return [];

  const model = (letters: readonly number[], ownSize?: number, runsOn?: boolean): Model => ({
    subject,
    size,
    letters,
    plan: (disks, pegs) => {
      const args = Object.fromEntries(letters.map((place, at) => [place, pegs[at]]));
      return { ...base, disks, ownSize, runsOn, args: { ...args, [size]: disks } };
    },
  });
  const own = model([], Number(first[size]));
  // Every input() gets the same number, so three equal numbers are probably pegs read as input.
  const isRepeated = (arg: string): boolean =>
    /^\d+$/.test(arg) && first.toSpliced(size, 1).filter((other) => other === arg).length > 2;
  const texts = first.flatMap((arg, at) =>
    at !== size && arg.trim() && (start.types[at] === 'text' || isRepeated(arg)) ? at : [],
  );
  const lettered = texts.length < 2 ? [] : [model(texts.slice(0, 3))];
  // If the pegs are lists, string arguments are probably their keys, so try them unchanged first.
  const models = start.hasTower ? [own, ...lettered] : [...lettered, own];
  return [...models, model([], Number(first[size]), true)];
}

/** Models that run the whole script, and set the size through its input or by editing a literal. */
function scriptModels(code: string, subject?: OwnFunction): Model[] {
  const model = (source: (disks: number) => string): Model => ({
    subject,
    letters: [],
    plan: (disks) => ({ code: source(disks), disks, input: String(disks), watch: subject }),
  });
  const literals = [...code.matchAll(SIZE_LITERAL)].reverse().slice(0, MOST_LITERALS);
  return [
    model(() => code),
    ...literals.map(({ index, 0: text }) =>
      model((disks) => {
        const value = text.includes(',') ? towerLike(text.split(/, */), disks).join(', ') : disks;
        return code.slice(0, index) + value + code.slice(index + text.length);
      }),
    ),
  ];
}
