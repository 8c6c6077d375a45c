import type { Move, Peg, Puzzle, RuleBreak } from 'ngx-hanoi/core';
import type { MoveInput, PlayedMove, TimedMove } from './move-history';
import type { Tower } from './tower';

/** Disks move only in `running`. With `autoStart`, a move leads there from `ready` and `paused`. */
export type GamePhase = 'ready' | 'running' | 'paused' | 'won' | 'closed';

/** Why a move was not made. */
export type Refusal =
  | RuleBreak
  | { readonly code: 'not-running'; readonly phase: Exclude<GamePhase, 'running'> }
  | { readonly code: 'auto-solving' | 'nothing-to-undo' | 'nothing-to-redo' }
  | { readonly code: 'move-limit'; readonly limit: number }
  | { readonly code: 'undo-off' | 'other-tab' }
  | { readonly code: 'vetoed'; readonly message: string };

/** A move that is asked for. `move` is absent while only its first peg is being chosen. */
export interface MoveAttempt {
  readonly input: MoveInput;
  readonly move?: Move;
}

/** Refuses an attempt by giving a message for the player, or a coded reason. */
export type MoveGuard = (attempt: MoveAttempt) => string | Refusal | undefined;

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
  /** A copy of the game's moves. */
  readonly moves: readonly PlayedMove[];
}

/** A game as plain data. */
export interface GameSnapshot {
  readonly puzzle: Puzzle;
  readonly moves: readonly TimedMove[];
  /** The play time in milliseconds. */
  readonly time: number;
  readonly assisted: boolean;
}

/** Another game has taken the board. */
export interface GameReplacement {
  readonly type: 'reset' | 'restored' | 'closed';
  /** What this changed of the player's tower, if anything. */
  readonly tower?: Partial<Tower>;
  /** The game that was on the board, if a command ended it unfinished and with moves. */
  readonly replaced?: GameSnapshot;
  /**
   * Where the game is from, if no command gave it. An `old-save` lacks moves that failed to save.
   * With `other-puzzle`, another tab has saved a puzzle that this one's inputs rule out.
   */
  readonly origin?: 'save' | 'old-save' | 'other-tab' | 'other-puzzle';
}

/** What a command did. Later releases may add types. */
export type GameEvent =
  | { readonly type: 'started' | 'paused' | 'continued' }
  | GameReplacement
  | { readonly type: 'assisted' }
  | { readonly type: 'selected'; readonly departure: Departure | null }
  | { readonly type: 'moved'; readonly move: PlayedMove }
  | { readonly type: 'refused'; readonly reason: Refusal }
  | { readonly type: 'won'; readonly win: GameWin };

export function isReplacement(event: GameEvent): event is GameReplacement {
  return event.type === 'reset' || event.type === 'restored' || event.type === 'closed';
}

/** Whether a move was tried while the game waits for its leading button. That is no mistake. */
export function isTooEarly(event: GameEvent): boolean {
  return event.type === 'refused' && event.reason.code === 'not-running';
}
