import { computed, inject, type Signal } from '@angular/core';
import { GameService, HanoiDialogs, HanoiReplacedGame, HanoiSolver } from 'ngx-hanoi';
import type { MenuItem } from '../shared/menu/menu-item';
import { GAME_MENU_TEXTS } from './game-menu-texts';
import { MapToggle } from './map-toggle';
import { MODE } from './mode';
import { Sharing } from './sharing/sharing';

/** The URL that Copy link copies on a page. `query` includes its `?`. */
export interface PageLink {
  readonly page: string;
  readonly query?: string;
}

export function injectGameItems(
  hasNewGame: boolean,
  link?: PageLink,
): Signal<(MenuItem | false)[]> {
  const [game, replaced, solver] = [
    inject(GameService),
    inject(HanoiReplacedGame),
    inject(HanoiSolver),
  ];
  const [dialogs, map, texts] = [inject(HanoiDialogs), inject(MapToggle), inject(GAME_MENU_TEXTS)];
  const [mode, sharing] = [inject(MODE), new Sharing()];
  return computed(() => {
    const [words, phase] = [texts().items, game.phase()];
    const help: MenuItem[] = [
      {
        label: words.review,
        startsGroup: true,
        isDisabled: game.moveCount() === 0,
        act: () => dialogs.showReview(),
      },
      {
        label: map.isShown() ? words.hideMap : words.showMap,
        isDisabled: phase === 'closed' || !map.hasMap(),
        act: () => map.toggle(),
      },
      solver.autoSolving()
        ? { label: words.stopAutoSolve, act: () => solver.stop() }
        : {
            label: words.autoSolve,
            isDisabled: phase === 'won' || phase === 'closed',
            act: () => solver.start(),
          },
    ];
    return [
      { label: words.restart, act: () => game.reset() },
      replaced.canBringBack() && { label: words.bringBack, act: () => replaced.bringBack() },
      hasNewGame && {
        label: words.newGame,
        act: () => dialogs.open(async () => (await import('./new-game-dialog')).NewGameDialog),
      },
      {
        label: words.copyLink,
        act: () =>
          link
            ? sharing.copyPageLink(link.page, link.query)
            : sharing.copyPuzzleLink(game.puzzle()),
      },
      // Not in Daily, where this would reveal the day's puzzle without running the clock.
      mode !== 'daily' && {
        label: words.copyEmbed,
        act: () => sharing.showEmbedCode(),
      },
      ...(game.help.hints ? help : []),
    ];
  });
}
