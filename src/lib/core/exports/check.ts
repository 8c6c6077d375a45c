export { checkMoves } from '../check/check-moves';
export type {
  CheckDoubt,
  CheckOptions,
  CheckReading,
  CheckResult,
  CheckVerdict,
} from '../check/check-result';
export { MAX_CHECKED_CHARACTERS } from '../check/limits';
