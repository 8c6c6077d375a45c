import type { Provider } from '@angular/core';
import { HanoiIntl, type HanoiAnalysisTexts } from 'ngx-hanoi';

/** Every text of the library, so that a language which lacks one does not compile. */
export type HanoiTexts = Omit<HanoiIntl, 'changes' | 'analysis'> & {
  analysis: HanoiAnalysisTexts;
};

/** Makes the library speak a language, such as `HANOI_ES`. */
export function provideHanoiLocale(texts: HanoiTexts): Provider {
  return { provide: HanoiIntl, useFactory: () => Object.assign(new HanoiIntl(), texts) };
}
