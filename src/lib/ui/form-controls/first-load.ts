// What the entry point gives other lazy code: it keeps the first load in few chunks. The deferred
// controls cannot import the entry point, since development builds import them statically.
export { HanoiControls } from '../controls/controls';
export { HanoiDiskStepper } from '../disk-stepper/disk-stepper';
export { HanoiGoal } from '../goal/goal';
export { HanoiKeys } from '../keys/keys';
export { HanoiMoveLog } from '../move-log/move-log';
export { HanoiPlayArea } from '../play-area/play-area';
export { provideHanoi } from '../provide-hanoi';
export { HanoiReadouts } from '../readouts/readouts';
export { HanoiSaveWarning } from '../status/save-warning';
