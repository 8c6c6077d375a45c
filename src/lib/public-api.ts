export { HanoiSolver } from './auto-solve/solver';
export type { HanoiConfig, HanoiPreset } from './game/config';
export type {
  Departure,
  GameEvent,
  GamePhase,
  GameSnapshot,
  GameWin,
  MoveResult,
  Refusal,
} from './game/game-events';
export { GameService } from './game/game-service';
export type { Tower } from './game/game-store';
export { MAX_DISKS, MIN_DISKS } from './game/limits';
export type { MoveInput, PlayedMove, TimedMove } from './game/move-history';
export { parsePuzzle, type PuzzleInput } from './game/playable-puzzle';
export { HanoiPreferences } from './preferences/preferences';
export { HanoiRecords } from './records/records';
export { HANOI_STORAGE, type HanoiStorage } from './storage/hanoi-storage';
export { HanoiBoard, type HanoiLift } from './ui/board/board';
export type { HanoiDiskContext } from './ui/board/disk';
export { HanoiControls } from './ui/controls/controls';
export { HanoiDialogs } from './ui/dialogs/dialogs';
export { HanoiDifficulty } from './ui/difficulty/difficulty';
export { HanoiGame } from './ui/game/game';
export { HanoiModule } from './ui/game/hanoi-module';
export { HanoiGoal } from './ui/goal/goal';
export type { HanoiAnalysisTexts } from './ui/intl/analysis-texts';
export { HanoiIntl } from './ui/intl/hanoi-intl';
export { HanoiKeys } from './ui/keys/keys';
export { HanoiMoveLog } from './ui/move-log/move-log';
export { HanoiPlayArea } from './ui/play-area/play-area';
export { HanoiReadouts } from './ui/readouts/readouts';
export { provideHanoi } from './ui/session/provide-hanoi';
export { HanoiTools } from './ui/tools/tools';

// For the library's other entry points only.
export { injectIntl as ɵinjectIntl } from './ui/intl/hanoi-intl';
export { useTheme as ɵuseTheme } from './ui/theme/theme';
