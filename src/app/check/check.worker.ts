import { checkMoves } from 'ngx-hanoi/core';
import { answerJobs } from '../shared/jobs/answer-jobs';
import type { CheckRequest } from './check-request';

answerJobs(({ text, options }: CheckRequest, onProgress) =>
  checkMoves(text, { ...options, onProgress }),
);
