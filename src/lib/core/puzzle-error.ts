import type { Peg } from './peg';
import type { RuleBreak } from './rule';

/** What is wrong with a position, a puzzle or its moves. Later releases may add codes. */
export type PuzzleFault = {
  /** The position that it is in, if that is known. */
  readonly of?: 'start' | 'goal';
} & (
  | { readonly code: 'empty-position' | 'no-goal' | 'already-solved' }
  | {
      readonly code: 'bad-letter';
      readonly pegs: readonly Peg[];
      readonly place: number;
      readonly letter: string;
    }
  | { readonly code: 'disk-count'; readonly disks: number; readonly limit: number }
  | { readonly code: 'different-sizes'; readonly disks: number; readonly other: number }
  | { readonly code: 'bad-pegs' | 'bad-rule'; readonly given: string }
  | { readonly code: 'illegal-move'; readonly number: number; readonly reason: RuleBreak }
);

/** Its `message` is English. To word it in another language, use its `fault`. */
export class PuzzleError extends RangeError {
  constructor(
    message: string,
    readonly fault: PuzzleFault,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}
