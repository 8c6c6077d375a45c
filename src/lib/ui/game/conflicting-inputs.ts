import { afterRenderEffect, DestroyRef, inject } from '@angular/core';
import type { GameService } from '../../game/game-service';

type Inputs = () => unknown[];

const VIEWS = new WeakMap<GameService, Set<Inputs>>();
const WARNED = new WeakSet<GameService>();

/**
 * Warns once if two `<hanoi-game>`s show the same game with different inputs, since only one set of
 * inputs can apply.
 */
export function warnOfConflictingInputs(game: GameService, inputs: Inputs): void {
  const views = VIEWS.get(game) ?? new Set();
  VIEWS.set(game, views.add(inputs));
  inject(DestroyRef).onDestroy(() => views.delete(inputs));
  afterRenderEffect(() => {
    const distinctInputs = new Set([...views].map((read) => JSON.stringify(read())));
    if (distinctInputs.size < 2 || WARNED.has(game)) return;
    WARNED.add(game);
    console.warn(
      'ngx-hanoi: two <hanoi-game>s under one provideHanoi() show one game, but have different ' +
        'inputs. Give each a provideHanoi() of its own, or share options by HanoiModule.forRoot().',
    );
  });
}
