import { NgModule, type ModuleWithProviders } from '@angular/core';
import { checkConfig, HANOI_DEFAULTS, type HanoiConfig } from '../../game/config';
import { HanoiBoard } from '../board/board';
import { HanoiControls } from '../controls/controls';
import { HanoiDifficulty } from '../difficulty/difficulty';
import { HanoiDiskStepper } from '../disk-stepper/disk-stepper';
import { HanoiGoal } from '../goal/goal';
import { HanoiKeys } from '../keys/keys';
import { HanoiLayout } from '../layout/layout';
import { HanoiMoveLog } from '../move-log/move-log';
import { HanoiPlayArea } from '../play-area/play-area';
import { HanoiReadouts } from '../readouts/readouts';
import { HanoiSaveWarning } from '../status/save-warning';
import { HanoiTools } from '../tools/tools';
import { HanoiGame } from './game';

const PARTS = [
  HanoiGame,
  HanoiBoard,
  HanoiControls,
  HanoiDifficulty,
  HanoiDiskStepper,
  HanoiGoal,
  HanoiKeys,
  HanoiLayout,
  HanoiMoveLog,
  HanoiPlayArea,
  HanoiReadouts,
  HanoiSaveWarning,
  HanoiTools,
];

/** Exports `hanoi-game` and the components that it is built from, for apps that use NgModules. */
@NgModule({ imports: PARTS, exports: PARTS })
export class HanoiModule {
  /** Sets default options for every game in the application. It does not provide a game. */
  static forRoot(config: HanoiConfig = {}): ModuleWithProviders<HanoiModule> {
    return {
      ngModule: HanoiModule,
      providers: [{ provide: HANOI_DEFAULTS, useValue: checkConfig(config) }],
    };
  }
}
