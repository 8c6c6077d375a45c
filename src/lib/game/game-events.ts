import type { Peg, Puzzle, RuleBreak } from 'ngx-hanoi/core';
import type { PlayedMove, TimedMove } from './move-history';

/** Disks move only in `running`. */
export type GamePhase = 'ready' | 'running' | 'paused' | 'won' | 'closed';

/** Why a move was not made. */
export type Refusal =
  | RuleBreak
  | { readonly code: 'not-running'; readonly phase: Exclude<GamePhase, 'running'> }
  | { readonly code: 'auto-solving' | 'nothing-to-undo' | 'nothing-to-redo' }
  | { readonly code: 'move-limit'; readonly limit: number };

export type MoveResult =
  | { readonly ok: true; readonly move: PlayedMove }
  | { readonly ok: false; readonly reason: Refusal };

/** A peg that has been chosen to move from, and waits for a destination. */
export interface Departure {
  readonly peg: Peg;
  readonly input: 'keys' | 'tap';
}

export interface GameWin {
  readonly puzzle: Puzzle;
  /** The play time in milliseconds. */
  readonly time: number;
  readonly moveCount: number;
  readonly minimumMoves: number;
  readonly assisted: boolean;
}

/** A game as plain data. */
export interface GameSnapshot {
  readonly puzzle: Puzzle;
  readonly moves: readonly TimedMove[];
  /** The play time in milliseconds. */
  readonly time: number;
  readonly assisted: boolean;
}

/** What a command did. Later releases may add types. */
export type GameEvent =
  | { readonly type: 'started' | 'paused' | 'continued' | 'reset' | 'restored' | 'closed' }
  | { readonly type: 'assisted' }
  | { readonly type: 'selected'; readonly departure: Departure | null }
  | { readonly type: 'moved'; readonly move: PlayedMove }
  | { readonly type: 'refused'; readonly reason: Refusal }
  | { readonly type: 'won'; readonly win: GameWin };
