import { checkSnapshot, MAX_MOVES, type GamePhase } from 'ngx-hanoi';
import { puzzleId, type Puzzle } from 'ngx-hanoi/core';
import { parseVariant } from 'ngx-hanoi/variants';
import * as v from 'valibot';
import { DaySchema } from '../days';
import { ANY_RULES } from '../saved-games';
import { MODE_NAMES, unpackGame, type FinishedGame, type PackedGame } from './entries';

/** The last moment that a `Date` can hold. */
const END_OF_TIME = 8.64e15;

const Time = v.pipe(v.number(), v.finite(), v.minValue(0));
const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(1), v.maxValue(MAX_MOVES));
const GAME_FIELDS = { puzzle: v.custom<Puzzle>(isPuzzle), time: Time, assisted: v.boolean() };
const MOVE_FIELDS = {
  pegs: v.string(),
  gaps: v.array(Time),
  inputs: v.array(v.tuple([v.string(), Count])),
};

const KEY_FIELDS = { at: v.pipe(Time, v.maxValue(END_OF_TIME)), id: v.string() };
const WIN_FIELDS = {
  ...KEY_FIELDS,
  mode: v.picklist(MODE_NAMES),
  moveCount: Count,
  minimumMoves: Count,
  ...GAME_FIELDS,
  day: v.exactOptional(DaySchema),
  late: v.exactOptional(v.boolean()),
  early: v.exactOptional(v.boolean()),
  challenge: v.exactOptional(v.string()),
  average: v.exactOptional(v.nullable(Time)),
};

export const LessonResultSchema = v.object({
  ...KEY_FIELDS,
  lesson: v.string(),
  stars: v.picklist([0, 1, 2, 3]),
});

/** A daily result or a run that an earlier release stored without its moves. */
export const WinWithoutMovesSchema = v.pipe(
  v.object({ ...WIN_FIELDS, splits: v.exactOptional(v.array(Time)) }),
  v.check(({ mode, day, splits, puzzle }) =>
    mode === 'speed' ? splits?.length === puzzle.start.length : !!day,
  ),
);

export const UnfinishedGameSchema = v.pipe(
  v.object({ ...GAME_FIELDS, ...MOVE_FIELDS }),
  v.check((game) => outcomeOf(game) === 'paused'),
);

export const FinishedGameSchema = v.pipe(
  v.object({ ...WIN_FIELDS, ...MOVE_FIELDS }),
  v.check(
    (game) =>
      game.moveCount === game.gaps.length &&
      game.minimumMoves <= game.moveCount &&
      outcomeOf(game) === 'won',
  ),
);

export function isFinishedGame(game: unknown): game is FinishedGame {
  return v.is(FinishedGameSchema, game);
}

/** Whether the value is a valid puzzle in its normal form. */
export function isPuzzle(puzzle: unknown): puzzle is Puzzle {
  try {
    return puzzleId(parseVariant(puzzle as Puzzle)) === puzzleId(puzzle as Puzzle);
  } catch {
    return false;
  }
}

/** Replays a stored game and returns its phase, or `undefined` if the game is invalid. */
function outcomeOf(game: PackedGame): GamePhase | undefined {
  try {
    return checkSnapshot(unpackGame(game), ANY_RULES);
  } catch {
    return undefined;
  }
}
