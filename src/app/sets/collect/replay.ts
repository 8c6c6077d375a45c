import {
  freeLayout,
  isSameMove,
  PuzzleError,
  reviewGame,
  type Engine,
  type Move,
  type Position,
  type Puzzle,
  type Review,
} from 'ngx-hanoi/core';
import type { ResultRow } from '../results';

type ListedMove = Move & { readonly input?: string };

export interface Replay {
  /** The moves up to the first that is unreadable, illegal or after the win. */
  readonly moves: readonly ListedMove[];
  readonly review: Review;
  /** Whether every move in the list could be replayed. */
  readonly isWhole: boolean;
}

/** Replays the move lists of one puzzle. */
export class Replayer {
  private readonly engine: Engine;
  private readonly movesByName: ReadonlyMap<string, ListedMove>;

  constructor(engine: Engine) {
    const { pegs, moves: allowed } = engine.layout;
    // A move that the rule forbids can only be an Undo. `reviewGame` checks that it really is one.
    this.movesByName = new Map(
      freeLayout(pegs).moves.map((move) => [
        move.from + move.to,
        allowed.some((other) => isSameMove(move, other)) ? move : { ...move, input: 'undo' },
      ]),
    );
    // Cache the distances, because many participants pass through the same positions.
    const known = new Map<Position, bigint>();
    const movesLeft = (position: Position): bigint => {
      let left = known.get(position);
      if (left === undefined) known.set(position, (left = engine.movesLeft(position)));
      return left;
    };
    this.engine = { ...engine, movesLeft };
  }

  get puzzle(): Puzzle {
    return this.engine.puzzle;
  }

  replay({ move_list: list, help }: ResultRow): Replay {
    const words = wordsOf(list.toUpperCase());
    const mayUndo = wordsOf(help).includes('undo');
    const moves: ListedMove[] = [];
    for (const word of words) {
      const move = this.movesByName.get(word);
      if (!move || (move.input && !mayUndo)) break;
      moves.push(move);
    }
    const review = this.review(moves);
    return {
      moves: moves.slice(0, review.steps.length),
      review,
      isWhole: review.steps.length === words.length,
    };
  }

  /** Stops at an illegal move, and after the win. */
  private review(moves: readonly ListedMove[]): Review {
    try {
      const { minimum, steps } = reviewGame(this.engine, moves);
      const win = steps.findIndex(({ movesLeft }) => movesLeft === 0n);
      return { minimum, steps: win < 0 ? steps : steps.slice(0, win + 1) };
    } catch (error) {
      if (!(error instanceof PuzzleError) || error.fault.code !== 'illegal-move') throw error;
      return this.review(moves.slice(0, error.fault.number - 1));
    }
  }
}

export function wordsOf(list: string): string[] {
  return list.match(/[^\s,;]+/g) ?? [];
}
