import { inject } from '@angular/core';
import { HanoiSavedGames, HanoiStorageArea, type HanoiRulebook } from 'ngx-hanoi';
import { engineOf } from 'ngx-hanoi/core';
import { parseVariant } from 'ngx-hanoi/variants';

export const ANY_RULES: HanoiRulebook = { parse: parseVariant, engineOf };

/** The stored games of every mode, whether or not this tab has opened it. */
export function injectSavedGames(): HanoiSavedGames {
  return new HanoiSavedGames(inject(HanoiStorageArea), ANY_RULES);
}
