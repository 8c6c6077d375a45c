import { classicEngine, type Engine } from './engine';
import { isSameMove, type DiskMove, type Move } from './peg';
import { assertThreePegs } from './assertions';
import { type Position } from './position';
import { PuzzleError } from './puzzle-error';
import type { RuleBreak } from './rule';
import { applyMove } from './rules';

/** One move of a reviewed game. */
export interface ReviewStep {
  readonly move: DiskMove;
  /** The position after the move. */
  readonly position: Position;
  /** The fewest moves from `position` to a goal. */
  readonly movesLeft: bigint;
  /**
   * The moves that it wasted: 0 if it came closer, 1 if it kept the distance, 2 if it went away. Under
   * the cyclic rule it can be more, and the Undo of such a move wins some back with a negative cost.
   */
  readonly cost: number;
}

export interface Review {
  /** The fewest moves from the start to a goal. */
  readonly minimum: bigint;
  readonly steps: readonly ReviewStep[];
}

/** Gives each move its exact cost, against the nearest goal. Throws at an illegal move. */
export function reviewMoves(
  start: Position,
  goal: Position | readonly Position[],
  moves: Iterable<Move>,
): Review {
  const [goals, played] = [[goal].flat(), [...moves]];
  const pegs = played.map(({ from, to }) => from + to);
  assertThreePegs([start, ...goals, ...pegs], 'reviewGame(engineOf(puzzle), moves)');
  return reviewGame(classicEngine({ start, goals }), played);
}

/** `reviewMoves` under any rules. A move whose `input` is `'undo'` may go back against them. */
export function reviewGame(
  engine: Engine,
  moves: Iterable<Move & { readonly input?: string }>,
): Review {
  const { start } = engine.puzzle;
  const minimum = engine.movesLeft(start);
  const steps: ReviewStep[] = [];
  const waysBack: Move[] = [];
  for (const { from, to, input } of moves) {
    const before = steps.at(-1) ?? { position: start, movesLeft: minimum };
    const wayBack = input === 'undo' ? waysBack.at(-1) : undefined;
    const outcome = applyMove(before.position, { from, to }, engine.layout, wayBack);
    if (!outcome.ok) {
      const fault = {
        code: 'illegal-move',
        number: steps.length + 1,
        reason: outcome.reason,
      } as const;
      throw new PuzzleError(
        `Move ${fault.number} is illegal: ${describeRuleBreak(fault.reason)}.`,
        fault,
      );
    }
    if (isSameMove({ from, to }, waysBack.at(-1))) waysBack.pop();
    else waysBack.push({ from: to, to: from });

    const { position, disk } = outcome;
    const movesLeft = engine.movesLeft(position);
    const cost = Number(movesLeft - before.movesLeft) + 1;
    steps.push({ move: { disk, from, to }, position, movesLeft, cost });
  }
  return { minimum, steps };
}

/** A rule break in plain English, for the engine's own messages. */
function describeRuleBreak(reason: RuleBreak): string {
  switch (reason.code) {
    case 'against-rule':
      return `the ${reason.rule} rule lets a disk on ${reason.from} go only to ${reason.allowed.join(' or ')}`;
    case 'empty-peg':
      return `peg ${reason.peg} is empty`;
    case 'same-peg':
      return `the disk is already on ${reason.peg}`;
    case 'larger-on-smaller':
      return `disk ${reason.disk} cannot go on disk ${reason.onto}`;
  }
}
