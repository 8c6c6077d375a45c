import { defineTexts } from '../texts';

export const JOB_TEXTS = defineTexts('jobs', {
  progress: 'Progress',
  cancel: 'Cancel',
  failed: 'The work stopped unexpectedly. Please try again.',
});
