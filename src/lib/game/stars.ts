import type { GameWin } from './game-events';

/** Three for the minimum. Two for up to a quarter more, or two spare moves. None with help. */
export function starsFor(win: Pick<GameWin, 'moveCount' | 'minimumMoves' | 'assisted'>): number {
  const spare = win.moveCount - win.minimumMoves;
  if (win.assisted) return 0;
  if (spare === 0) return 3;
  return spare <= Math.max(win.minimumMoves / 4, 2) ? 2 : 1;
}
