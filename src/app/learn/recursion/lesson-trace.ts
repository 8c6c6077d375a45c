import type { Trace, TracedCall } from '../trace/trace';
import { callsOf, lastStepOf, nameOf, stackAt, type Call } from './calls';
import { lineOf, type Language } from './listings';

/** The trace of the lesson's solution. It is computed lazily: 16 disks take 163,836 steps. */
export function lessonTrace(disks: number, language: Language): Trace {
  return {
    disks,
    depth: disks,
    stackAt: (step) =>
      stackAt(disks, step).map((frame) => ({
        call: traced(frame),
        line: frame.stage === 'return' ? undefined : lineOf(language, frame),
      })),
  };
}

function traced(call: Call): TracedCall {
  const { disk, from, to, firstStep } = call;
  return {
    name: nameOf(call),
    label: [`${disk}:`, `${from}→${to}`],
    disk,
    firstStep,
    lastStep: lastStepOf(call),
    calls: () => callsOf(call).map(traced),
  };
}
