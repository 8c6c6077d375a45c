import { starsFor, type GameWin, type HanoiRecordBook } from 'ngx-hanoi';
import { diskCount, puzzleId, type Rules } from 'ngx-hanoi/core';
import { LADDER_RULES, ladderOf } from '../shared/rules/ladders';

/** From this many disks, suggest other rules, because one more disk would teach nothing new. */
const DISKS_FOR_NEW_KIND = 6;

export interface Result extends Omit<GameWin, 'moves' | 'time'> {
  readonly hasNextLevel: boolean;
  /** Whether this is a daily puzzle whose day has a result to share. */
  readonly isShareable: boolean;
}

export type NextStep =
  | { readonly kind: 'share' | 'teach-me' | 'review' | 'next-level' | 'play-again' }
  | { readonly kind: 'new-kind'; readonly rules: Rules };

/** Whether the game took so many moves that the player evidently does not know the method. */
export function tookManyMoves(game: Pick<GameWin, 'moveCount' | 'minimumMoves'>): boolean {
  return game.moveCount > 2 * game.minimumMoves;
}

/** Chooses the step that the results dialog suggests with its main button. */
export function chooseNextStep(result: Result, records: HanoiRecordBook): NextStep {
  if (result.isShareable) return { kind: 'share' };
  if (tookManyMoves(result)) return { kind: 'teach-me' };
  if (result.assisted) return { kind: 'play-again' };
  if (!isGood(result, records)) return { kind: 'review' };
  const rules = LADDER_RULES.find((kind) => !ladderOf(kind).some((one) => records[puzzleId(one)]));
  const hasOutgrown = diskCount(result.puzzle.start) >= DISKS_FOR_NEW_KIND || !result.hasNextLevel;
  if (rules && hasOutgrown) return { kind: 'new-kind', rules };
  return { kind: result.hasNextLevel ? 'next-level' : 'play-again' };
}

/** Whether the game earned three stars, or two on a puzzle that was once solved perfectly. */
function isGood(result: Result, records: HanoiRecordBook): boolean {
  const isMastered = records[puzzleId(result.puzzle)]?.moves === result.minimumMoves;
  return starsFor(result) >= (isMastered ? 2 : 3);
}
