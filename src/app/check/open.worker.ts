import { answerJobs } from '../shared/jobs/answer-jobs';
import { openFiles } from './open-files';

answerJobs(openFiles);
