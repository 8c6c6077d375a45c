export { HanoiBoardHarness } from './board-harness';
export { HanoiGameHarness, type HanoiButton } from './game-harness';
