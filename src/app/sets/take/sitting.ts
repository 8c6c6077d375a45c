import type { GameSnapshot, HanoiItemCodec } from 'ngx-hanoi';
import { engineOf, reviewGame } from 'ngx-hanoi/core';
import * as v from 'valibot';
import { EMPTY_SET, type PuzzleSet } from '../puzzle-set';
import { ENDINGS, formatMoves, HELP_KINDS, recordedValue, scoreOf, type Ending } from '../results';
import { formatSet, type Visitor } from '../set-link';

/** What the storage key of every sitting begins with. */
export const SITTINGS_KEY = 'hanoi-sitting';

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
  /** Whether `participant` came from the link, and was not typed. */
  hasLinkId: v.optional(v.boolean()),
  /** The set's query, so that Collect can write the results without the link. */
  set: v.optional(v.string()),
  /** The link parameters recorded with the sitting, as name and value. */
  kept: v.optional(v.array(v.tuple([v.string(), v.string()]))),
  /** The puzzles' indexes in the set, in the order in which they are shown. */
  order: v.array(CountSchema),
  /**
   * The last trial is the current one. Until it has an outcome, its moves are in the saved game.
   */
  trials: v.array(TrialSchema),
});

const LocalSittingSchema = v.object({
  ...SittingSchema.entries,
  /** How many earlier trials are left out because the database has them. Absent in version 1. */
  filed: v.optional(CountSchema),
});
const ItemSchema = v.object({ version: v.picklist([1, 2]), value: v.nullable(LocalSittingSchema) });

export type Outcome = v.InferOutput<typeof OutcomeSchema>;
export type Trial = v.InferOutput<typeof TrialSchema>;
/** One participant's attempt at one set. */
export type Sitting = v.InferOutput<typeof SittingSchema>;
/** The part of a sitting that is in `localStorage`. Ended trials move to the database. */
export type LocalSitting = v.InferOutput<typeof LocalSittingSchema>;

export const LOCAL_SITTING: HanoiItemCodec<LocalSitting | null> = {
  name: 'item-sitting',
  version: 2,
  initial: null,
  decode: (text) => v.parse(ItemSchema, JSON.parse(text)).value,
  encode: (value) => JSON.stringify({ version: 2, value }),
};

export const NEW_TRIAL: Trial = { violations: 0, pauses: 0, reloads: 0, help: [] };

export function fitsSet({ order, trials }: Sitting, { items }: PuzzleSet): boolean {
  return (
    order.length === items.length &&
    trials.length <= items.length &&
    items.every((_, place) => order.includes(place))
  );
}

/**
 * Joins a sitting's trials from the database and from `localStorage`. Undefined if there is a gap.
 */
export function joinSitting(stored?: Sitting, open?: LocalSitting | null): Sitting | undefined {
  if (!open) return stored;
  const { filed = 0, ...sitting } = open;
  const ended = stored?.trials ?? [];
  // After a crash, `localStorage` can be behind the database.
  const trials = [...ended, ...sitting.trials.slice(ended.length - filed)];
  return filed <= ended.length && trials.length > 0 ? { ...sitting, trials } : undefined;
}

/** The sitting with `change` applied to its current trial. Undefined if that trial has ended. */
export function withTrialChange(
  sitting: Sitting,
  change: (trial: Trial) => Partial<Trial>,
): Sitting | undefined {
  const trial = sitting.trials[sitting.trials.length - 1];
  if (trial.outcome) return undefined;
  return { ...sitting, trials: sitting.trials.with(-1, { ...trial, ...change(trial) }) };
}

export function newSitting(
  set: PuzzleSet,
  visitor: Visitor,
  typedName: string,
  random = Math.random,
): Sitting {
  return {
    id: `s${Date.now().toString(36)}${random().toString(36).slice(2, 6)}`,
    participant: visitor.id || typedName,
    hasLinkId: !!visitor.id,
    set: formatSet({ ...set, study: EMPTY_SET.study }),
    kept: visitor.recorded.map((pair) => [...pair]),
    order: orderOf(set, random),
    trials: [NEW_TRIAL],
  };
}

export function doneCountOf({ trials }: Sitting): number {
  return trials.filter(({ outcome }) => outcome).length;
}

export function isComplete(sitting: Sitting): boolean {
  return doneCountOf(sitting) === sitting.order.length;
}

/**
 * A link with an ID lists only its own sittings. Any other link lists those begun without an ID.
 */
export function isListedFor(sitting: Sitting, visitor: Visitor): boolean {
  return visitor.id ? belongsTo(sitting, visitor) : !sitting.hasLinkId;
}

/**
 * Whether a link may resume this sitting: its ID, or lack of one, and its recorded values match.
 */
export function belongsTo(
  { participant, hasLinkId, kept = [] }: Sitting,
  visitor: Visitor,
): boolean {
  return (
    (visitor.id ? visitor.id === participant : !hasLinkId) &&
    [...kept, ...visitor.recorded].every(
      ([name]) => recordedValue(kept, name) === recordedValue(visitor.recorded, name),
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
