export { checkMoves } from '../check/check-moves';
export type {
  CheckDoubt,
  CheckOptions,
  CheckReading,
  CheckReport,
  CheckResult,
  CheckVerdict,
} from '../check/check-result';
export { MAX_CHECKED_CHARACTERS } from '../check/limits';
export type {
  CheckedTrip,
  CheckNote,
  CheckWording,
  DoubtNote,
  FileNote,
  MoveFault,
  RefusalNote,
  VerdictNote,
} from '../check/check-note';
export { CHECK_WORDING, wordNote } from '../check/wording';
