import { checkSnapshot, MAX_MOVES, type GamePhase } from 'ngx-hanoi';
import { puzzleId, type Puzzle } from 'ngx-hanoi/core';
import { parseVariant } from 'ngx-hanoi/variants';
import * as v from 'valibot';
import { MODE_LINKS, type ModeName } from '../mode';
import { ANY_RULES } from '../saved-games';
import { unpackGame, type FinishedGame, type PackedGame } from './packed-game';

/** The last moment that a `Date` can hold. */
const END_OF_TIME = 8.64e15;

const Time = v.pipe(v.number(), v.finite(), v.minValue(0));
const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(1), v.maxValue(MAX_MOVES));
const PACKED_FIELDS = {
  puzzle: v.custom<Puzzle>(isPuzzle),
  time: Time,
  assisted: v.boolean(),
  pegs: v.string(),
  gaps: v.array(Time),
  inputs: v.array(v.tuple([v.string(), Count])),
};

const ModeSchema = v.picklist(Object.keys(MODE_LINKS) as ModeName[]);

export const UnfinishedGameSchema = v.pipe(
  v.object(PACKED_FIELDS),
  v.check((game) => outcomeOf(game) === 'paused'),
);

export const FinishedGameSchema = v.pipe(
  v.object({
    at: v.pipe(Time, v.maxValue(END_OF_TIME)),
    id: v.string(),
    mode: ModeSchema,
    moveCount: Count,
    minimumMoves: Count,
    ...PACKED_FIELDS,
  }),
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

/** Whether it is a puzzle just as the game writes one. */
export function isPuzzle(puzzle: unknown): puzzle is Puzzle {
  try {
    return puzzleId(parseVariant(puzzle as Puzzle)) === puzzleId(puzzle as Puzzle);
  } catch {
    return false;
  }
}

/** The one test of a stored game: how it stands after its moves, or nothing if it is unsound. */
function outcomeOf(game: PackedGame): GamePhase | undefined {
  try {
    return checkSnapshot(unpackGame(game), ANY_RULES);
  } catch {
    return undefined;
  }
}
