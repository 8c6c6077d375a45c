import type { GamePhase, GameSnapshot } from './game-events';
import type { HanoiRulebook } from './rulebook';
import { replay } from './whole-game';

/** How a snapshot's game stands. Throws wherever `GameService.restore` would, but changes no game. */
export function checkSnapshot(snapshot: GameSnapshot, rulebook: HanoiRulebook): GamePhase {
  return replay(snapshot, rulebook).phase;
}
