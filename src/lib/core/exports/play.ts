export { counted, formatCount } from '../count';
export { distance, nearestGoal } from '../distance';
export { findHint, type Hint } from '../hint';
export { classicEngine, type Engine } from '../engine';
export {
  isSameMove,
  pegIndex,
  PEGS,
  type DiskMove,
  type IfVariants,
  type Move,
  type Peg,
  type PegNames,
} from '../peg';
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
} from '../position';
export { classicPuzzle, puzzleId, winRuleOf, type Puzzle, type WinRule } from '../puzzle';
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
} from '../rules';
export { solve, waypoints } from '../solve';
export { PuzzleError, type PuzzleFault } from '../puzzle-error';
