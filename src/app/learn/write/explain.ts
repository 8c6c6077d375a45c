import { inject } from '@angular/core';
import { injectNoteWords } from '../../shared/note-texts';
import type { Run } from './judge/judge';
import { lineageOf } from './judge/replay';
import { LIMITS } from './run/recording';
import { WRITE_TEXTS } from './write-texts';

export function fewestFor({ trial }: Run): number {
  return 2 ** trial.disks - 1;
}

/** Words a run's outcome: a headline, and then what helps to find the cause. */
export function injectExplanation(): (run: Run) => readonly [string, string] {
  const [texts, wordNote] = [inject(WRITE_TEXTS), injectNoteWords()];
  return (run) => {
    const [words, { trial, outcome }] = [texts().outcomes, run];
    const { call, line, moves, position } = run.steps[run.stop];
    const where = call ? words.inCall(call.name) : '';
    switch (outcome.kind) {
      case 'solved':
        return [words.solved(moves), words.against(moves, fewestFor(run))];
      case 'illegal': {
        const trip = { disks: trial.disks, start: trial.from, ends: [trial.to] };
        const headline = wordNote({ ...outcome.fault, trip, move: moves + 1, line: line ?? 0 });
        return [headline, outcome.isEndless ? `${where} ${words.endless}` : where];
      }
      case 'bad-move':
        return [words.atLine(line ?? 0, words.badMove(outcome.args.join(', '))), where];
      case 'unfinished': {
        const { job, unread } = outcome;
        const top = position.slice(-job.disks);
        const isIdle = !call || moves === run.steps[call.firstStep].moves;
        const strayed = new Set(top).size === 1 && top[0] !== job.to;
        const did = isIdle ? words.movedNothing : strayed ? words.leftOn(top[0]) : words.leftApart;
        const cause = unread ? words.unread(wordNote(unread)) : did;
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
          : [outcome.message, words.needsSolve];
    }
  };
}
