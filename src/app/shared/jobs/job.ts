import { DestroyRef, inject, signal } from '@angular/core';
import type { JobMessage } from './answer-jobs';

/**
 * Runs a long task in a web worker, with progress and cancelling. Create it in an injection
 * context.
 */
export class Job<Request, Result> {
  private worker: Worker | undefined;
  private readonly share = signal<number | undefined>(undefined);
  private readonly answer = signal<Result | undefined>(undefined);
  private readonly failure = signal(false);

  /** From 0 to 1 while the job runs, and `undefined` otherwise. */
  readonly progress = this.share.asReadonly();
  readonly result = this.answer.asReadonly();
  readonly hasFailed = this.failure.asReadonly();

  constructor(private readonly createWorker: () => Worker) {
    inject(DestroyRef).onDestroy(() => this.cancel());
  }

  run(request: Request): void {
    this.cancel();
    this.share.set(0);
    this.worker = this.createWorker();
    this.worker.onmessage = ({ data }: MessageEvent<JobMessage<Result>>): void => {
      if ('share' in data) return this.share.set(data.share);
      this.cancel();
      this.answer.set(data.result);
    };
    this.worker.onerror = (): void => {
      this.cancel();
      this.failure.set(true);
    };
    this.worker.postMessage(request);
  }

  /** Stops the work, and forgets any result. */
  cancel(): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.share.set(undefined);
    this.answer.set(undefined);
    this.failure.set(false);
  }
}
