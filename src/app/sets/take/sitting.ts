import type { GameSnapshot, HanoiItemFormat } from 'ngx-hanoi';
import { engineOf, reviewGame } from 'ngx-hanoi/core';
import * as v from 'valibot';
import type { PuzzleSet } from '../puzzle-set';
import { ENDINGS, formatMoves, HELP_KINDS, keptValue, scoreOf, type Ending } from '../results';
import type { Visitor } from '../set-link';

const CountSchema = v.pipe(v.number(), v.integer(), v.minValue(0));

const OutcomeSchema = v.object({
  ended: v.picklist(ENDINGS),
  time: CountSchema,
  moves: v.string(),
  times: v.array(CountSchema),
  inputs: v.optional(v.string()),
  minimum: CountSchema,
  spareMoves: CountSchema,
  firstMistake: v.optional(CountSchema),
});

const TrialSchema = v.object({
  startedAt: v.optional(v.string()),
  screenSize: v.optional(v.string()),
  windowSize: v.optional(v.string()),
  violations: CountSchema,
  pauses: CountSchema,
  reloads: CountSchema,
  help: v.array(v.picklist(HELP_KINDS)),
  outcome: v.optional(OutcomeSchema),
});

const SittingSchema = v.object({
  id: v.string(),
  participant: v.string(),
  kept: v.optional(v.array(v.tuple([v.string(), v.string()]))),
  /** The set's puzzles as they are shown, each by its place in the set from 0. */
  order: v.array(CountSchema),
  /** The last is on the board. Until it has an outcome, its moves are in the saved game. */
  trials: v.pipe(v.array(TrialSchema), v.nonEmpty()),
});

export type Outcome = v.InferOutput<typeof OutcomeSchema>;
export type Trial = v.InferOutput<typeof TrialSchema>;
/** One participant's way through one set. */
export type Sitting = v.InferOutput<typeof SittingSchema>;

export const NEW_TRIAL: Trial = { violations: 0, pauses: 0, reloads: 0, help: [] };

export function sittingFormat({ items }: PuzzleSet): HanoiItemFormat<Sitting | null> {
  const fitsSet = ({ order, trials }: Sitting): boolean =>
    order.length === items.length &&
    trials.length <= items.length &&
    items.every((_, place) => order.includes(place));
  const schema = v.nullish(v.pipe(SittingSchema, v.check(fitsSet)), null);
  return { name: 'sitting', version: 1, initial: null, parse: (value) => v.parse(schema, value) };
}

export function newSitting(set: PuzzleSet, participant: string, random = Math.random): Sitting {
  const id = `s${Date.now().toString(36)}${random().toString(36).slice(2, 6)}`;
  return { id, participant, order: orderOf(set, random), trials: [NEW_TRIAL] };
}

/** Whether a link may go on with this sitting: it names no other ID, and records the same values. */
export function belongsTo({ participant, kept = [] }: Sitting, visitor: Visitor): boolean {
  return (
    [participant, ''].includes(visitor.id) &&
    [...kept, ...visitor.kept].every(
      ([name]) => keptValue(kept, name) === keptValue(visitor.kept, name),
    )
  );
}

export function outcomeOf(
  { puzzle, moves, time }: GameSnapshot,
  ended: Ending,
  engine = engineOf(puzzle),
): Outcome {
  return {
    ended,
    time,
    moves: formatMoves(moves),
    times: moves.map((move) => move.time),
    inputs: moves.map((move) => move.input).join(' '),
    ...scoreOf(reviewGame(engine, moves)),
  };
}

/** A shuffled set still opens with its practice, in the order given. */
function orderOf({ items, isShuffled }: PuzzleSet, random: () => number): number[] {
  if (!isShuffled) return [...items.keys()];
  const ranks = items.map(({ isPractice }) => (isPractice ? -1 : random()));
  return [...items.keys()].sort((one, other) => ranks[one] - ranks[other]);
}
