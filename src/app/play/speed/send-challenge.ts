import { inject } from '@angular/core';
import { HanoiDialogs, type GameSnapshot } from 'ngx-hanoi';
import { injectAddressOf } from '../../shared/links/address';
import { MAX_LINK_MOVES } from '../../shared/links/links';
import { showMessage } from '../../shared/message';
import { Sharing } from '../sharing/sharing';
import { formatChallenge } from './challenge-link';
import { SPEED_TEXTS } from './speed-texts';

/** Returns a function that copies a challenge link for a run. */
export function injectSendChallenge(): (run: GameSnapshot) => void {
  const [dialogs, sharing] = [inject(HanoiDialogs), inject(Sharing)];
  const [texts, addressOf] = [inject(SPEED_TEXTS), injectAddressOf()];
  return (run) => {
    const { tooLong, copied } = texts().challenge;
    if (run.moves.length > MAX_LINK_MOVES) void showMessage(dialogs, tooLong(MAX_LINK_MOVES));
    else sharing.copy(addressOf('speed', formatChallenge(run)), copied(run.time));
  };
}
