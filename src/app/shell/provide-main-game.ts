import { inject, type Provider } from '@angular/core';
import { withCloseExtra, withLoadFailureHandler } from 'ngx-hanoi';
import { provideMode } from '../play/provide-mode';
import { STORAGE_KEY } from '../player/open-player';
import { LoadFailures } from './load-failures';

/** Classic is the main game. Every other mode is a side game, in its route. */
export function provideMainGame(): Provider[] {
  return provideMode(
    { name: 'classic' },
    { storageKey: STORAGE_KEY },
    withCloseExtra(async () => (await import('../progress/backup/close-offer')).CloseOffer),
    withLoadFailureHandler((failure) => void inject(LoadFailures).report(failure)),
  );
}
