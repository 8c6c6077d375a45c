import { answerJobs } from '../../shared/jobs/answer-jobs';
import { gradeFiles } from './grade-files';

answerJobs(gradeFiles);
