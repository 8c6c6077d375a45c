import { afterRenderEffect, DestroyRef, inject } from '@angular/core';
import type { GameService } from '../../game/game-service';

type Inputs = () => unknown[];

const VIEWS = new WeakMap<GameService, Set<Inputs>>();
const WARNED = new WeakSet<GameService>();

/** Warns once if another view of this game has other inputs, since only one of them can be obeyed. */
export function warnOfRivalInputs(game: GameService, inputs: Inputs): void {
  const views = VIEWS.get(game) ?? new Set();
  VIEWS.set(game, views.add(inputs));
  inject(DestroyRef).onDestroy(() => views.delete(inputs));
  afterRenderEffect(() => {
    const wishes = new Set([...views].map((read) => JSON.stringify(read())));
    if (wishes.size < 2 || WARNED.has(game)) return;
    WARNED.add(game);
    console.warn(
      'ngx-hanoi: two <hanoi-game>s under one provideHanoi() show one game, but have different ' +
        'inputs. Give each a provideHanoi() of its own, or share options by HanoiModule.forRoot().',
    );
  });
}
