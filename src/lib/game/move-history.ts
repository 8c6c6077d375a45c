import { isSameMove, type DiskMove, type Move } from 'ngx-hanoi/core';

/** How a move was made. A host's own move method may use any other name. */
export type MoveInput =
  'button' | 'keys' | 'drag' | 'tap' | 'undo' | 'redo' | 'step' | 'auto' | (string & {});

/** A move as it was played: enough to play it again. */
export interface TimedMove extends Move {
  /** The play time at the move, in milliseconds. */
  readonly time: number;
  readonly input: MoveInput;
}

/** A move in a game's history. */
export interface PlayedMove extends TimedMove, DiskMove {
  /** Its place in the game, from 1. */
  readonly number: number;
  /** Whether it undid an earlier move, or a later move undid it. */
  readonly reversed: boolean;
}

/** Every move of one game. It only grows, and in place, so a move's cost is the same at any length. */
export class MoveHistory {
  private readonly played: PlayedMove[] = [];
  /** The moves that nothing has reversed, oldest first. */
  private readonly standing: PlayedMove[] = [];
  private undone: Move[] = [];

  get moves(): readonly PlayedMove[] {
    return this.played;
  }

  /** The move that Undo would play. */
  get undoMove(): Move | undefined {
    const last = this.standing.at(-1);
    return last && { from: last.to, to: last.from };
  }

  /** The move that Redo would play. */
  get redoMove(): Move | undefined {
    return this.undone.at(-1);
  }

  /** Adds a legal move. */
  add({ from, to, disk, time, input }: TimedMove & DiskMove): PlayedMove {
    const reversed = isSameMove({ from, to }, this.undoMove);
    const move = { number: this.played.length + 1, disk, from, to, time, input, reversed };
    this.played.push(move);

    const earlier = reversed ? this.standing.pop() : undefined;
    if (earlier) this.played[earlier.number - 1] = { ...earlier, reversed: true };
    else this.standing.push(move);

    if (earlier && input === 'undo') this.undone.push(earlier);
    else if (input === 'redo' && isSameMove(move, this.redoMove)) this.undone.pop();
    else if (this.undone.length > 0) this.undone = [];
    return move;
  }
}
