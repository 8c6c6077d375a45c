export { HanoiSolver } from './session/solver';
export type { HanoiConfig, HanoiHelp, HanoiPreset } from './game/config';
export type {
  Departure,
  GameEvent,
  GamePhase,
  GameReplacement,
  GameSnapshot,
  GameWin,
  MoveAttempt,
  MoveGuard,
  MoveResult,
  Refusal,
} from './game/game-events';
export { GameService } from './game/game-service';
export { starsFor } from './game/stars';
export type { Tower } from './game/tower';
export { checkSnapshot } from './game/whole-game';
export { MAX_DISKS, MAX_MOVES, MIN_DISKS } from './game/limits';
export type { MoveInput, PlayedMove, TimedMove } from './game/move-history';
export { parsePuzzle, parsePuzzleOn, type PuzzleInput } from './game/playable-puzzle';
export { HANOI_RULEBOOK, type HanoiRulebook } from './game/rulebook';
export { HanoiPreferences, SPEEDS as AUTO_SOLVE_SPEEDS } from './storage/preferences';
export type { HanoiRecord, HanoiRecordBook } from './storage/record-book';
export { HanoiRecords } from './storage/records';
export { HANOI_STORAGE, type HanoiStorage } from './storage/hanoi-storage';
export { HanoiReplacedGame } from './storage/replaced-game';
export { injectSavedItem, type HanoiItemFormat } from './storage/item-format';
export { packMoves, unpackMoves, type PackedMoves } from './storage/packed-moves';
export { HanoiSavedGames, type HanoiSlot } from './storage/saved-games';
export type { HanoiItemCodec, HanoiSavedItem } from './storage/saved-item';
export { HanoiStorageArea } from './storage/storage-area';
export {
  withCapability,
  withCloseExtra,
  withInputTimes,
  withLoadFailureHandler,
  withMainGame,
  withResults,
  withResultsExtra,
  type HanoiFeature,
  type HanoiLoadFailure,
} from './session/features';
export { HanoiSession } from './session/session';
export { HanoiBoard, type HanoiLift } from './ui/board/board';
export type { HanoiDiskContext } from './ui/board/disk';
export type { HanoiClash } from './ui/board/disk-motion';
export { HanoiControls } from './ui/controls/controls';
export { HanoiDialogs } from './ui/dialogs/dialogs';
export { HanoiDifficulty } from './ui/difficulty/difficulty';
export { HanoiDiskStepper } from './ui/disk-stepper/disk-stepper';
export { HanoiGame } from './ui/game/game';
export { HanoiModule } from './ui/game/hanoi-module';
export { HanoiGoal } from './ui/goal/goal';
export { HanoiIcon } from './ui/icon/icon';
export { formatTime } from './ui/intl/format-time';
export type { HanoiDialogConfig } from './ui/dialogs/show-dialog';
export type { HanoiAnalysisTexts } from './ui/intl/analysis-texts';
export { HanoiIntl } from './ui/intl/hanoi-intl';
export { injectHanoiIntl, withTexts } from './ui/intl/inject-intl';
export { isMeantElsewhere as isKeyMeantElsewhere } from './ui/keys/key-events';
export { HanoiKeys } from './ui/keys/keys';
export { HanoiMoveLog } from './ui/move-log/move-log';
export { HanoiPlayArea } from './ui/play-area/play-area';
export { HanoiReadouts } from './ui/readouts/readouts';
export { provideHanoi } from './ui/provide-hanoi';
export { HanoiStars } from './ui/stars/stars';
export { HanoiSaveWarning } from './ui/status/save-warning';
export { HanoiDiskColor } from './ui/theme/disk-color';
export { HanoiTheme } from './ui/theme/theme';
export { HanoiTools } from './ui/tools/tools';
export { HanoiLoader } from './ui/view/loader';
