import { inject, type Provider } from '@angular/core';
import { withCapability, withCloseExtra, withLoadFailureHandler } from 'ngx-hanoi';
import { provideMode } from '../play/provide-mode';
import { LanguageChoice } from '../player/language-choice';
import { Theme } from '../player/theme';
import { DraftEraser } from '../shared/draft-eraser';
import { LoadFailures } from './load-failures';

/** Classic is the main game. Every other mode is a side game, in its route. */
export function provideMainGame(): Provider[] {
  return provideMode(
    'classic',
    { storageKey: 'hanoi' },
    withCloseExtra(async () => (await import('../progress/backup/close-offer')).CloseOffer),
    withLoadFailureHandler((failure) => void inject(LoadFailures).report(failure)),
    withCapability(Theme),
    withCapability(LanguageChoice),
    withCapability(DraftEraser),
  );
}
