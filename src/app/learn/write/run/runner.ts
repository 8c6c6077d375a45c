import { DOCUMENT, inject, Injectable, type OnDestroy } from '@angular/core';
import {
  concat,
  defer,
  finalize,
  fromEvent,
  map,
  merge,
  of,
  switchMap,
  takeWhile,
  tap,
  timer,
  type Observable,
} from 'rxjs';
import { LIMITS, type Language, type RunMessage, type RunRequest, type Trial } from './recording';

const WORKERS: Record<Language, () => Worker> = {
  python: () => new Worker(new URL('./python.worker', import.meta.url), { type: 'module' }),
  javascript: () => new Worker(new URL('./javascript.worker', import.meta.url), { type: 'module' }),
};
const OUT_OF_TIME: RunMessage = {
  kind: 'recorded',
  recording: { deeds: [], halt: { kind: 'limit', limit: 'seconds' } },
};

/** Runs a program in a worker, which is kept for the next run only if it has answered. */
@Injectable()
export class Runner implements OnDestroy {
  private readonly document = inject(DOCUMENT);
  private readonly workers = new Map<Language, Worker>();

  /** Ends with the recording, or fails if the language cannot be loaded. Unsubscribe to stop. */
  run(language: Language, code: string, trial: Trial): Observable<RunMessage> {
    return defer(() => {
      const worker = this.workers.get(language) ?? WORKERS[language]();
      this.workers.set(language, worker);
      const base = new URL('.', this.document.baseURI).href;
      worker.postMessage({ code, trial, base } satisfies RunRequest);
      let hasAnswered = false;
      return merge(fromEvent(worker, 'message'), fromEvent(worker, 'error')).pipe(
        map((event) => {
          if (event instanceof MessageEvent) return event.data as RunMessage;
          event.preventDefault();
          throw new Error(`The ${language} worker failed.`, { cause: event });
        }),
        tap(({ kind }) => (hasAnswered = kind === 'recorded')),
        switchMap((message) =>
          message.kind === 'started'
            ? concat(of(message), timer(LIMITS.seconds * 1000).pipe(map(() => OUT_OF_TIME)))
            : of(message),
        ),
        takeWhile(({ kind }) => kind !== 'recorded', true),
        finalize(() => hasAnswered || this.end(language)),
      );
    });
  }

  /** Ends a language's worker, with all that a program has left in it. */
  end(language: Language): void {
    this.workers.get(language)?.terminate();
    this.workers.delete(language);
  }

  ngOnDestroy(): void {
    this.workers.forEach((worker) => worker.terminate());
  }
}
