import { inject } from '@angular/core';
import { injectHanoiIntl } from 'ngx-hanoi';
import { isPeg, type MoveFault, type RuleBreak } from 'ngx-hanoi/core';
import type { Run } from './judge/judge';
import { lineageOf } from './judge/replay';
import { LIMITS } from './run/recording';
import { WRITE_TEXTS } from './write-texts';

export function fewestFor({ trial }: Run): number {
  return 2 ** trial.disks - 1;
}

/** Words a run's outcome: a headline, and then what helps to find the cause. */
export function injectExplanation(): (run: Run) => readonly [string, string] {
  const [texts, intl] = [inject(WRITE_TEXTS), injectHanoiIntl()];
  const wordFault = (fault: MoveFault): string => {
    if (fault.code === 'no-such-disk') return texts().outcomes.noSuchDisk(fault.disk);
    if (fault.code === 'not-on-top')
      return texts().outcomes.notOnTop(fault.disk, fault.peg, fault.top);
    return intl().refusal(fault as RuleBreak);
  };
  return (run) => {
    const [words, { outcome }] = [texts().outcomes, run];
    const { call, line, moves, position } = run.steps[run.stop];
    const where = call ? words.inCall(call.name) : '';
    switch (outcome.kind) {
      case 'solved':
        return [words.solved(moves), words.against(moves, fewestFor(run))];
      case 'illegal': {
        const headline = `${words.illegal(moves + 1, line ?? 0)} ${wordFault(outcome.fault)}`;
        const causes = [
          where,
          run.failed && words.failedBefore(run.failed.name),
          outcome.isEndless && words.endless,
        ];
        return [headline, causes.filter(Boolean).join(' ')];
      }
      case 'bad-move':
        return [
          words.atLine(line ?? 0, words.badMove(outcome.args.map(asWritten).join(', '))),
          where,
        ];
      case 'unfinished': {
        const job = run.failed?.job ?? run.trial;
        const top = position.slice(-job.disks);
        const isIdle = !call || moves === run.steps[call.firstStep].moves;
        const strayed = new Set(top).size === 1 && top[0] !== job.to;
        const did = isIdle ? words.movedNothing : strayed ? words.leftOn(top[0]) : words.leftApart;
        const cause = outcome.isUnread ? words.unread : did;
        return [words.failedCall(call?.name ?? 'solve'), `${words.job(job)} ${cause}`];
      }
      case 'endless': {
        const calls = lineageOf(call).map(({ name }) => name);
        return [words.endless, words.firstCalls(calls.slice(0, 5).join(', '))];
      }
      case 'limit':
        return [
          words.limits[outcome.limit](LIMITS[outcome.limit]),
          line ? `${words.reached(line)} ${where}` : '',
        ];
      case 'error':
        return line
          ? [words.atLine(line, outcome.message), where]
          : [words.needsSolve, outcome.message];
    }
  };
}

/** In quotes where it is a word, which shows up a variable's name that was passed as text. */
function asWritten(value: string): string {
  return isPeg(value) || !/^[a-z]+$/i.test(value) ? value : `"${value}"`;
}
