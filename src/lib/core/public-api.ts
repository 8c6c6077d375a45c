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
export { classicEngine, type Engine } from './engine';
export {
  isSameMove,
  pegIndex,
  PEGS,
  type DiskMove,
  type IfVariants,
  type Move,
  type Peg,
  type PegNames,
} from './peg';
export {
  diskCount,
  disksOn,
  formatPosition,
  MAX_POSITION_DISKS,
  parsePosition,
  parsePositionOn,
  pegOf,
  topDisk,
  tower,
  type Position,
} from './position';
export { classicPuzzle, puzzleId, winRuleOf, type Puzzle, type WinRule } from './puzzle';
export { reviewGame, reviewMoves, type Review, type ReviewStep } from './review';
export {
  applyMove,
  CLASSIC_LAYOUT,
  freeLayout,
  isAgainstRule,
  legalMoves,
  legalMovesOn,
  type AgainstRule,
  type Layout,
  type MoveOutcome,
  type RuleBreak,
} from './rules';
export { solve, waypoints } from './solve';
export { innerCalls, rootCall, towerAfter, type TowerCall } from './tower-solution';
export { engineOf } from './table-engine';
export {
  CLASSIC_RULES,
  layoutOf,
  maxVariantDisks,
  parseRules,
  PEG_COUNTS,
  RULES,
  towerPuzzle,
  type Rule,
  type Rules,
} from './variant';
