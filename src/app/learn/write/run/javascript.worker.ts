import { answerRuns } from './answer-runs';
import { interpretJavaScript } from './javascript';

answerRuns(() => interpretJavaScript);
