import type { DiskMove, MistakeCause, Position } from 'ngx-hanoi/core';

/**
 * The texts of `ngx-hanoi/analysis`. The English defaults load with that entry point, not with the
 * game.
 */
export interface HanoiAnalysisTexts {
  number: (value: number | bigint) => string;
  scrubber: string;
  scrubberValue: (step: number, steps: number) => string;
  back: string;
  forward: string;
  play: string;
  pause: string;

  map: string;
  mapHelp: string;
  mapNode: (position: Position, movesLeft: bigint) => string;
  mapLegend: Record<'start' | 'goal' | 'here' | 'path' | 'onward', string>;
  zoomIn: string;
  zoomOut: string;

  liveMapWarning: string;

  reviewWarning: string;
  reviewAnyway: string;
  closeReview: string;
  summary: (moves: number, mistakes: number, wasted: number) => string;
  chart: string;
  chartLegend: Record<'movesLeft' | 'movesMade' | 'mistake' | 'thinking', string>;
  nextMistake: string;
  retry: string;
  retryWarning: string;
  goodMove: (number: number) => string;
  mistake: (number: number, cost: number) => string;
  /** Describes a mistake that spans the moves numbered `first` to `last`. */
  longMistake: (first: number, last: number, cost: number) => string;
  /** Explains a mistake. It addresses the reader as the player, unless `isOwn` is `false`. */
  cause: (cause: MistakeCause, isOwn?: boolean) => string;
  findBetter: string;
  showAnswer: string;
  findPrompt: string;
  notBetter: (move: DiskMove) => string;
  foundBetter: string;
  onlyWayBack: string;
  played: string;
  best: string;
  move: (move: DiskMove) => string;
  thought: (milliseconds: number) => string;
  /** Describes the last position of a game. `movesLeft` is absent if that position is a goal. */
  end: (movesLeft?: bigint) => string;

  ideal: string;
  minimum: string;
  /** Shown for an optimal move that differs from the one that a hint would give. */
  equallyGood: string;
  /** Shown for a move that was made after the puzzle was already solved. */
  pastGoal: string;
  /** The closing comment on a finished game that took `spare` more moves than the minimum. */
  outcome: (spare: number) => string;
}
