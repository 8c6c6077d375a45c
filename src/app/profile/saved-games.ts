import { inject } from '@angular/core';
import { HanoiSavedGames, HanoiStorageArea, type HanoiRulebook } from 'ngx-hanoi';
import { engineOf } from 'ngx-hanoi/core';
import { parseVariant } from 'ngx-hanoi/variants';
import type { Day } from './days';

/** The prefix of the name that a challenge's game is saved under. */
export const CHALLENGE_SIDE = 'challenge-';

export const ANY_RULES: HanoiRulebook = { parse: parseVariant, engineOf };

/** Gives access to the saved games of every mode, including modes that this tab has not opened. */
export function injectSavedGames(): HanoiSavedGames {
  return new HanoiSavedGames(inject(HanoiStorageArea), ANY_RULES);
}

/** The name that a day's game is saved under. */
export function dailySide(day: Day): string {
  return `daily-${day}`;
}
