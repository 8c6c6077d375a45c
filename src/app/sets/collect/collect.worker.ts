import { answerJobs } from '../../shared/jobs/answer-jobs';
import { readFiles } from './read-files';

answerJobs(readFiles);
