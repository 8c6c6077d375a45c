import { isSameMove, reviewGame, type Engine, type Move, type Review } from 'ngx-hanoi/core';

type ListedMove = Move & { readonly input?: string };

export interface Replay {
  /** The moves up to the first that is unreadable, illegal or after the win. */
  readonly moves: readonly ListedMove[];
  readonly review: Review;
  /** Whether that was all of them. */
  readonly isWhole: boolean;
}

/** Replays a `move_list`. With `mayUndo`, a move against the rule passes if it takes the last one back. */
export function replay(engine: Engine, list: string, mayUndo: boolean): Replay {
  const words = wordsOf(list.toUpperCase());
  const moves: ListedMove[] = [];
  function* read(): Generator<ListedMove> {
    for (const word of words) {
      if (word.length !== 2) return;
      const move = { from: word[0], to: word[1] } as Move;
      const isUndo = mayUndo && !engine.layout.moves.some((allowed) => isSameMove(move, allowed));
      const listed = isUndo ? { ...move, input: 'undo' } : move;
      yield listed;
      // The review has asked for the next move, so it has accepted this one.
      moves.push(listed);
    }
  }

  let review: Review;
  try {
    review = reviewGame(engine, read());
  } catch {
    review = reviewGame(engine, moves);
  }
  const length = review.steps.findIndex(({ movesLeft }) => movesLeft === 0n) + 1 || moves.length;
  return {
    moves: moves.slice(0, length),
    review: { ...review, steps: review.steps.slice(0, length) },
    isWhole: length === words.length,
  };
}

export function wordsOf(list: string): string[] {
  return list.split(/[\s,;]+/).filter(Boolean);
}
