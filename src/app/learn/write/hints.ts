import type { Report } from './judge/assess';
import { isSolved } from './judge/judge';

export type HintTopic = 'oneDisk' | 'moreDisks' | 'endless' | 'otherPegs' | 'error' | 'passed';

/** The hint topic for the first failing test. Before any run, it is the one-disk case. */
export function hintTopic(report: Report | undefined): HintTopic {
  if (!report) return 'oneDisk';
  if (report.obstacle) return 'error';
  const failing = report.tests.find((test) => test && !isSolved(test));
  if (!failing) return 'passed';
  const { outcome, trial } = failing;
  if (outcome.kind === 'error') return 'error';
  const isEndless = outcome.kind === 'illegal' && outcome.isEndless;
  if (isEndless || outcome.kind === 'endless' || outcome.kind === 'limit') return 'endless';
  if (trial.from !== 'A' || trial.to !== 'C') return 'otherPegs';
  return trial.disks === 1 ? 'oneDisk' : 'moreDisks';
}
