export { solveIteratively, solveRecursively, type MoveVisitor, type RunCounts } from './algorithms';
export { checkMoves } from './check/check-moves';
export type {
  CheckDoubt,
  CheckOptions,
  CheckReading,
  CheckResult,
  CheckVerdict,
} from './check/check-result';
export { MAX_CHECKED_CHARACTERS } from './check/limits';
export { counted, formatCount } from './count';
export { distance, nearestGoal } from './distance';
export { findHint, type Hint } from './hint';
export { PEGS, type DiskMove, type Move, type Peg } from './peg';
export {
  diskCount,
  disksOn,
  formatPosition,
  MAX_POSITION_DISKS,
  parsePosition,
  pegOf,
  topDisk,
  tower,
  type Position,
} from './position';
export { classicPuzzle, puzzleId, winRuleOf, type Puzzle, type WinRule } from './puzzle';
export { reviewMoves, type Review, type ReviewStep } from './review';
export { applyMove, legalMoves, type MoveOutcome, type RuleBreak } from './rules';
export { solve, waypoints } from './solve';
export { innerCalls, rootCall, towerAfter, type TowerCall } from './tower-solution';
