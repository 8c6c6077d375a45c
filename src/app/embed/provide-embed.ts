import { inject, InjectionToken, type Provider } from '@angular/core';
import { provideHanoi, withTexts, type HanoiConfig, type HanoiIntl } from 'ngx-hanoi';
import { layoutOf, puzzleId } from 'ngx-hanoi/core';
import { withVariants } from 'ngx-hanoi/variants';
import type { EmbedLink } from './embed-link';
import { EMBED_TEXTS } from './embed-texts';
import { targetPegs } from './target-pegs';

export const EMBED_LINK = new InjectionToken<EmbedLink>('EMBED_LINK');

/** Provides a separate game for one embedded puzzle. */
export function provideEmbed(
  link: EmbedLink,
  { keyScope, storageKey }: Pick<HanoiConfig, 'keyScope' | 'storageKey'>,
): Provider[] {
  const config = {
    help: link.help,
    keyScope,
    // Each puzzle has its own save, so that switching puzzles loses no progress.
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

/**
 * An embed has no How to play, so its status line states the goal and the rules. The texts never
 * reveal a minimum that the link hides.
 */
function injectStatusTexts(): (intl: HanoiIntl) => Partial<HanoiIntl> {
  const texts = inject(EMBED_TEXTS);
  const { puzzle, shows } = inject(EMBED_LINK);
  const layout = layoutOf(puzzle.rules);
  const pegs = targetPegs(puzzle);
  return (intl) => {
    const { matchGoal, rule, won, alreadyWon } = texts();
    const goal = pegs ? intl.introGoal(pegs) : matchGoal;
    return {
      moveToStart: [goal, rule, ...(layout.rule === 'any' ? [] : [intl.introRule(layout)])].join(
        ' ',
      ),
      moveToContinue: shows.clock ? intl.moveToContinue : intl.continued,
      followed: () => intl.refusal({ code: 'other-tab' }),
      won: (win) => (shows.minimum ? intl.won(win) : won(win.moveCount)),
      refusal: (reason) =>
        reason.code === 'not-running' && reason.phase === 'won' ? alreadyWon : intl.refusal(reason),
    };
  };
}
