import { tidyCode, type Plan } from '../run/plan';
import type { Halt, Outline, OwnFunction, Recording } from '../run/recording';
import { isSolved, judge, type Run } from './judge';
import { isRecursive, stubModel, watchedModels, type RunPlan } from './models';
import { fromAToC, TESTS, type Trial } from './trial';
import { EVIDENCE, understand, understandStub, type Understanding } from './understand';

/** Runs a pupil's program. In the app, this is a `Sandbox`. */
export interface Executor {
  outline(code: string): Promise<Outline>;
  run(plan: Plan): Promise<Recording>;
}

export interface Report {
  /** Why no test could run. */
  readonly obstacle?: Halt | { readonly kind: 'async' };
  /** The function that was tested. Without it, the whole script was. */
  readonly subject?: OwnFunction;
  /** The program's names for the start and goal pegs. Absent if no moves could be read. */
  readonly ends?: readonly [string, string];
  /**
   * The runs, in the order of `TESTS`. A test is skipped, and undefined here, once two tests with
   * as many disks or fewer have run without end.
   */
  readonly tests: readonly (Run | undefined)[];
  readonly passed: number;
  /** The first test that fails, or else the run on the chosen tower. */
  readonly shown?: Run;
}

interface Attempt {
  readonly understanding: Understanding;
  readonly tests: readonly (Run | undefined)[];
  readonly passed: number;
}

/** After this many runs without end, no other way to call the program is tried. */
const MOST_ENDLESS_RUNS = 3;

/**
 * Works out how to call a program, and runs the tests. If all pass, it also runs the program on
 * `disks` disks, for the board to show.
 */
export async function assess(executor: Executor, source: string, disks: number): Promise<Report> {
  const code = tidyCode(source);
  const { functions, isAsync, halt } = await executor.outline(code);
  const refusal = (obstacle: Report['obstacle']): Report => ({ obstacle, tests: [], passed: 0 });
  if (halt) return refusal(halt);
  if (functions.some((one) => one.isAsync && (isRecursive(one) || one.name === 'solve')))
    return refusal({ kind: 'async' });

  const recordings = new Map<string, Recording>();
  const run: RunPlan = async (plan) => {
    const key = JSON.stringify(plan);
    const recording = recordings.get(key) ?? (await executor.run(plan));
    recordings.set(key, recording);
    return recording;
  };
  const isHopeless = (): boolean =>
    [...recordings.values()].filter(isEndless).length >= MOST_ENDLESS_RUNS;
  const { understanding, tests, passed } = await bestAttempt(code, functions, run, isHopeless);
  const hasMoves = tests.some((test) => test?.hasMoves);
  if (isAsync && !hasMoves) return refusal({ kind: 'async' });
  const failing = tests.find((test) => test && !isSolved(test));
  return {
    subject: understanding.model.subject,
    ends: hasMoves ? understanding.ends : undefined,
    tests,
    passed,
    shown: failing ?? (await runTrial(understanding, fromAToC(disks), run))[0],
  };
}

async function bestAttempt(
  code: string,
  functions: readonly OwnFunction[],
  run: RunPlan,
  isHopeless: () => boolean,
): Promise<Attempt> {
  const stub = stubModel(code, functions);
  let [best, asStub] = [] as (Attempt | undefined)[];
  if (stub) {
    asStub = await attempt(understandStub(stub), run);
    if (asStub.passed === TESTS.length) return asStub;
    const { actions, start } = await run(asStub.understanding.prepare(TESTS[1])[0]);
    // A stub that was left empty above a pasted program is not what the pupil means to test.
    const isWritten =
      actions.length > 2 || (!!start && asStub.tests[0]?.outcome.kind !== 'unfinished');
    const isStrict = isWritten && !!stub.subject?.params.length;
    if (isStrict && !(await isCalledWithoutLetters(stub.plan(3, []), run))) return asStub;
  }
  const others = functions.filter((one) => one !== stub?.subject || isRecursive(one));
  for await (const model of watchedModels(code, others, run)) {
    const understanding = await understand(model, run);
    const { evidence } = understanding;
    const isClearer =
      !best ||
      (model.subject === best.understanding.model.subject &&
        evidence > best.understanding.evidence);
    if (isClearer || evidence === EVIDENCE.twoDisks) {
      const next = await attempt(understanding, run);
      if (!best || next.passed > best.passed || (isClearer && !best.tests[0]?.hasMoves))
        best = next;
    }
    if (best?.passed === TESTS.length || isHopeless()) break;
  }
  const { evidence, model } = best?.understanding ?? {};
  const isMeant = !!evidence || (!!model?.subject && isRecursive(model.subject));
  // `watchedModels` always yields a model of the whole script, so `best` is defined.
  return (asStub && (!isMeant || asStub.passed > (best?.passed ?? 0)) ? asStub : best) as Attempt;
}

/** Whether the program itself calls `solve` with lists or numbers as pegs, instead of letters. */
async function isCalledWithoutLetters({ code, watch }: Plan, run: RunPlan): Promise<boolean> {
  const { start } = await run({ code, watch, disks: 3, input: '3', isPeek: true });
  return !!start && (start.hasTower || start.types.slice(1).some((type) => type !== 'text'));
}

async function attempt(understanding: Understanding, run: RunPlan): Promise<Attempt> {
  const tests: (Run | undefined)[] = [];
  const endless: number[] = [];
  for (const trial of TESTS) {
    const isLeftOut = endless.filter((disks) => disks <= trial.disks).length > 1;
    const [test, recording] = isLeftOut ? [] : await runTrial(understanding, trial, run);
    if (recording && isEndless(recording)) endless.push(trial.disks);
    tests.push(test);
  }
  return { understanding, tests, passed: tests.filter(isSolved).length };
}

async function runTrial(
  understanding: Understanding,
  trial: Trial,
  run: RunPlan,
): Promise<[Run, Recording]> {
  const [plan, reading] = understanding.prepare(trial);
  const recording = await run(plan);
  return [judge(trial, recording, reading), recording];
}

/**
 * Whether a run used up a limit on its work or time. The depth limit is reached quickly, so it does
 * not count.
 */
function isEndless({ halt }: Recording): boolean {
  return halt?.kind === 'limit' && halt.limit !== 'depth';
}
