import { inject, InjectionToken, type Provider } from '@angular/core';
import { provideHanoi, withTexts, type HanoiConfig, type HanoiIntl } from 'ngx-hanoi';
import { isTowerPuzzle, layoutOf, pegOf, puzzleId } from 'ngx-hanoi/core';
import { withVariants } from 'ngx-hanoi/variants';
import type { EmbedLink } from './embed-link';
import { EMBED_TEXTS } from './embed-texts';

export const EMBED_LINK = new InjectionToken<EmbedLink>('EMBED_LINK');

/** The game of one embedded puzzle. It shares nothing with any other. */
export function provideEmbed(
  link: EmbedLink,
  { keyScope, storageKey }: Pick<HanoiConfig, 'keyScope' | 'storageKey'>,
): Provider[] {
  const config = {
    help: link.help,
    keyScope,
    // A save for each puzzle, so that a change of puzzle loses nothing.
    storageKey: storageKey ? `${storageKey}:${puzzleId(link.puzzle)}` : null,
    autoStart: true,
    results: false,
    bringBack: false,
    closable: false,
  };
  return [
    { provide: EMBED_LINK, useValue: link },
    provideHanoi(config, withVariants(), withTexts(injectStatusTexts)),
  ];
}

/** With no introduction, the status line gives the task. It keeps a hidden minimum to itself. */
function injectStatusTexts(): (intl: HanoiIntl) => Partial<HanoiIntl> {
  const texts = inject(EMBED_TEXTS);
  const { puzzle, shows } = inject(EMBED_LINK);
  const layout = layoutOf(puzzle.rules);
  return (intl) => {
    const { won, alreadyWon } = texts();
    const goal = isTowerPuzzle(puzzle)
      ? intl.introGoal(puzzle.goals.map((tower) => pegOf(tower, 1)))
      : intl.introPuzzleGoal;
    return {
      moveToStart: layout.rule === 'any' ? goal : `${goal} ${intl.introRule(layout)}`,
      moveToContinue: shows.clock ? intl.moveToContinue : intl.continued,
      followed: () => intl.refusal({ code: 'other-tab' }),
      won: (win) => (shows.minimum ? intl.won(win) : won(win.moveCount)),
      refusal: (reason) =>
        reason.code === 'not-running' && reason.phase === 'won' ? alreadyWon : intl.refusal(reason),
    };
  };
}
