export {
  solveIteratively,
  solveRecursively,
  type MoveVisitor,
  type RunCounts,
} from '../algorithms';
export { reviewGame, reviewMoves, type Review, type ReviewStep } from '../review';
export { innerCalls, rootCall, towerAfter, type TowerCall } from '../tower-solution';
export { engineOf } from '../table-engine';
export {
  CLASSIC_RULES,
  isTowerPuzzle,
  layoutOf,
  maxVariantDisks,
  parseRules,
  PEG_COUNTS,
  RULES,
  towerPuzzle,
  type Rule,
  type Rules,
} from '../variant';
