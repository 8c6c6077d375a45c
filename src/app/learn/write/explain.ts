import { inject } from '@angular/core';
import { injectHanoiIntl } from 'ngx-hanoi';
import { isPeg, type MoveFault, type RuleBreak } from 'ngx-hanoi/core';
import type { Report } from './judge/assess';
import type { Misdirected } from './judge/blame';
import type { Run } from './judge/judge';
import { callFromStub } from './judge/models';
import { lineageOf } from './judge/replay';
import { fewestFor, TESTS } from './judge/trial';
import { limitFor, type Language } from './run/plan';
import type { Halt } from './run/recording';
import { WRITE_TEXTS } from './write-texts';

const ADAPTERS: Record<Language, (call: string) => string> = {
  python: (call) => `def solve(n, src, dst, via):\n    return ${call}`,
  javascript: (call) => `function solve(n, src, dst, via) {\n  return ${call}; }`,
};

/** A report in words. */
export interface Explanation {
  readonly headline: string;
  /** How the run on the board ended, and why. */
  readonly detail?: string;
  /** A sentence that names the function that was tested. */
  readonly subject?: string;
  /** Suggested code for a `solve` that calls the pupil's function, if no moves were found in it. */
  readonly adapter?: string;
  readonly isFault?: boolean;
}

export interface Explainer {
  explain(report: Report, language: Language, run?: Run): Explanation;
  /** Describes the first failure. Empty if every test passes. */
  firstFault(report: Report): string;
}

export function injectExplainer(): Explainer {
  const [texts, intl] = [inject(WRITE_TEXTS), injectHanoiIntl()];

  const wordFault = (fault: MoveFault): string => {
    const words = texts().outcomes;
    if (fault.code === 'no-such-disk') return words.noSuchDisk(fault.disk);
    if (fault.code === 'not-on-top') return words.notOnTop(fault.disk, fault.peg, fault.top);
    return intl().refusal(fault as RuleBreak);
  };

  const wordMisdirected = ({ call, given, wanted }: Misdirected): string => {
    const words = texts().outcomes;
    const text =
      given.from === wanted.from
        ? words.wrongTarget(call.name, given.to)
        : words.wrongSource(call.name, given.from);
    return words.atLine(call.callerLine, text);
  };

  const wordHalt = (halt: Halt, disks: number): string => {
    const words = texts().outcomes;
    if (halt.kind === 'limit') return words.limits[halt.limit](limitFor(halt.limit, disks));
    const isPython2 = halt.message.includes("Missing parentheses in call to 'print'");
    // End the interpreter's message with a full stop, because another sentence may follow.
    const message = isPython2 ? words.python2 : halt.message.replace(/(?<![.?!])$/, '.');
    return halt.line ? words.atLine(halt.line, message) : message;
  };

  const wordUnfinished = (run: Run): string[] => {
    const words = texts().outcomes;
    const { call, moves, position } = run.steps[run.stop];
    const job = run.failed?.job ?? run.trial;
    const top = position.slice(-job.disks);
    const isIdle = moves === (run.failed && call ? run.steps[call.firstStep].moves : 0);
    const strayed = new Set(top).size === 1 && top[0] !== job.to;
    const did = isIdle ? words.movedNothing : strayed ? words.leftOn(top[0]) : words.leftApart;
    const cause = !run.hasMoves && run.output.trim() ? words.unread : did;
    return [call ? words.failedCall(call.name) : '', words.job(job), cause];
  };

  const sentencesOf = (run: Run, { passed }: Report): string[] => {
    const [words, { outcome, misdirected }] = [texts().outcomes, run];
    const { call, line = 0, moves } = run.steps[run.stop];
    const where = call ? words.inCall(call.name) : '';
    switch (outcome.kind) {
      case 'solved':
        return [words.solved(moves), words.against(moves, fewestFor(run.trial))];
      case 'illegal': {
        const fault = wordFault(outcome.fault);
        const endless = outcome.isEndless ? words.endless : '';
        if (misdirected)
          return [wordMisdirected(misdirected), words.thenIllegal(moves + 1), fault, endless];
        const before = run.failed ? words.failedBefore(run.failed.name) : '';
        return [words.illegal(moves + 1, line), fault, where, before, endless];
      }
      case 'bad-move': {
        const { args } = outcome.move;
        if (!args) return [words.illegal(moves + 1, line), words.noPeg(outcome.name), where];
        return [words.atLine(line, words.badMove(args.map(asWritten).join(', '))), where];
      }
      case 'unfinished':
        return misdirected ? [wordMisdirected(misdirected)] : wordUnfinished(run);
      case 'endless': {
        const calls = lineageOf(call).map(({ name }) => name);
        return [words.endless, words.firstCalls(calls.slice(0, 5).join(', '))];
      }
      case 'limit': {
        // A program that is still making the moves of a solution is slow, not endless.
        const isOnItsWay = moves > 0 && moves < fewestFor(run.trial) && passed === TESTS.length;
        const mayLoop = outcome.limit === 'lines' || outcome.limit === 'calls';
        const cause = isOnItsWay ? words.tooTall : mayLoop ? words.endlessLoop : '';
        return [wordHalt(outcome, run.trial.disks), cause, line ? words.reached(line) : '', where];
      }
      case 'error':
        return [wordHalt(outcome, run.trial.disks), where];
    }
  };

  const detailOf = (report: Report, run: Run | undefined): string => {
    const { obstacle } = report;
    if (obstacle) return obstacle.kind === 'async' ? texts().outcomes.async : wordHalt(obstacle, 1);
    if (!run) return '';
    const sentences = [texts().tests.onTower(run.trial), ...sentencesOf(run, report)];
    return sentences.filter(Boolean).join(' ');
  };

  return {
    firstFault: (report) => (report.passed < TESTS.length ? detailOf(report, report.shown) : ''),
    explain(report, language, run = report.shown) {
      const [words, detail] = [texts().tests, detailOf(report, run)];
      const { obstacle, passed, subject, ends } = report;
      if (obstacle) return { headline: detail, isFault: true };
      const isFault = passed < TESTS.length;
      const headline = isFault ? words.somePass(passed, TESTS.length) : words.allPass(TESTS.length);
      const name = subject && `${subject.name}(${subject.params.join(', ')})`;
      if (ends) return { headline, detail, isFault, subject: words.testing(name, ...ends) };
      // Suggest an adapter only if the run ended unfinished, since other failures have their own
      // explanation. A function that is already named `solve` cannot be wrapped in one.
      if (run?.outcome.kind !== 'unfinished' || subject?.name === 'solve')
        return { headline, detail, isFault };
      if (!subject || !name) return { headline, detail: words.noFunction, isFault };
      const adapter = ADAPTERS[language](callFromStub(subject));
      return { headline, detail, isFault, subject: words.notUnderstood(name), adapter };
    },
  };
}

/** Quotes an argument that is a word, to show that a variable's name was passed as a string. */
function asWritten(value: string): string {
  return isPeg(value) || !/^[a-z]+$/i.test(value) || /^(undefined|None)$/.test(value)
    ? value
    : `"${value}"`;
}
