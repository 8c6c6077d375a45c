import { checkMoves, type CheckOptions } from 'ngx-hanoi/core';
import { answerJobs } from '../../shared/jobs/answer-jobs';

export interface CheckRequest {
  readonly text: string;
  readonly options: CheckOptions;
}

answerJobs(({ text, options }: CheckRequest, onProgress) =>
  checkMoves(text, { ...options, onProgress }),
);
