import { answerJobs } from '../../jobs/answer-jobs';
import { measure } from './measure';

answerJobs(measure);
