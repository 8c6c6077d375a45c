import type { GameSnapshot } from 'ngx-hanoi';
import type { Puzzle } from 'ngx-hanoi/core';
import type { ModeName } from '../mode';

/** A game with its moves in columns, which take a fraction of the room. */
export interface PackedGame {
  readonly puzzle: Puzzle;
  readonly time: number;
  readonly assisted: boolean;
  /** Two letters a move. */
  readonly pegs: string;
  /** The play time since the move before. */
  readonly gaps: readonly number[];
  /** Runs of one input method. */
  readonly inputs: readonly (readonly [input: string, run: number])[];
}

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
  const inputs: [string, number][] = [];
  for (const { input } of moves) {
    const run = inputs.at(-1);
    if (run?.[0] === input) run[1]++;
    else inputs.push([input, 1]);
  }
  const pegs = moves.map(({ from, to }) => from + to).join('');
  const gaps = moves.map((move, index) => move.time - (moves[index - 1]?.time ?? 0));
  return { puzzle, time, assisted, pegs, gaps, inputs };
}
