import type { Provider } from '@angular/core';
import { HanoiIntl, type HanoiAnalysisTexts } from 'ngx-hanoi';

/**
 * A complete translation of the library. Every text is required, so a missing one is a compile
 * error.
 */
export type HanoiTexts = Omit<HanoiIntl, 'changes' | 'analysis'> & {
  analysis: HanoiAnalysisTexts;
};

/** Provides `HanoiIntl` with the texts of a translation, such as `HANOI_ES`. */
export function provideHanoiLocale(texts: HanoiTexts): Provider {
  return { provide: HanoiIntl, useFactory: () => Object.assign(new HanoiIntl(), texts) };
}
