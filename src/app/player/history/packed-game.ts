import { packMoves, unpackMoves, type GameSnapshot, type PackedMoves } from 'ngx-hanoi';
import type { ModeName } from '../mode';

export interface PackedGame extends Omit<GameSnapshot, 'moves'>, PackedMoves {}

/** One record of the history. It has all that a list of games shows. */
export interface FinishedGame extends PackedGame {
  /** When it was won, in milliseconds since 1970. */
  readonly at: number;
  /** Tells apart games that were won at the same moment. */
  readonly id: string;
  readonly mode: ModeName;
  readonly moveCount: number;
  readonly minimumMoves: number;
}

export function packGame({ puzzle, time, assisted, moves }: GameSnapshot): PackedGame {
  return { puzzle, time, assisted, ...packMoves(moves) };
}

export function unpackGame({ puzzle, time, assisted, ...moves }: PackedGame): GameSnapshot {
  return { puzzle, time, assisted, moves: unpackMoves(moves) };
}
