import type { Position } from '../position';
import type { Puzzle } from '../puzzle';

/** What the caller knows about the puzzle. It outranks what the text states. */
export interface CheckOptions {
  readonly disks?: number;
  readonly start?: Position;
  readonly goal?: Position;
  /** Hears the share of the work that is done, from 0 to 1. */
  readonly onProgress?: (share: number) => void;
}

/** How a text was read. Lines count from 1. */
export interface CheckReading {
  readonly disks: number;
  readonly disksFrom: 'option' | 'stated' | 'moves';
  /** The start and the goals that were accepted. */
  readonly puzzle: Puzzle;
  /** What the text calls A, B and C. */
  readonly pegNames: readonly [string, string, string];
  readonly firstLine: number;
  readonly lastLine: number;
  /** Lines that are neither blank nor moves: the first 50, each cut to 120 characters. */
  readonly passedOver: readonly { readonly line: number; readonly text: string }[];
  readonly passedOverCount: number;
}

/** A verdict on a list of moves. It is plain data, so a worker can post it. */
export interface CheckResult {
  readonly verdict: 'optimal' | 'solved' | 'unfinished' | 'illegal' | 'unreadable';
  readonly message: string;
  /** The moves that were read, those after a fault included. */
  readonly moveCount?: number;
  /** The first illegal move, counted from 1. */
  readonly illegalMove?: number;
  /** The line of the fault. */
  readonly line?: number;
  /** A short list that works, given with every `unreadable`. */
  readonly example?: string;
  readonly reading?: CheckReading;
  /** The legal moves up to the fault, as joined peg pairs such as `ACABCB`. */
  readonly legalMoves?: string;
}
