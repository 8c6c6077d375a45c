import { inject } from '@angular/core';
import { HanoiDialogs } from 'ngx-hanoi';
import { showMessage } from '../../shared/message';
import { TAKE_TEXTS } from './take-texts';

/** Asks before a participant's results are erased. */
export function injectConfirmErase(): (participant: string) => Promise<boolean> {
  const [dialogs, texts] = [inject(HanoiDialogs), inject(TAKE_TEXTS)];
  return (participant) => {
    const { eraseTitle: title, eraseWarning, cancelErase: dismiss, eraseAnyway: confirm } = texts();
    return showMessage(dialogs, { title, text: eraseWarning(participant), dismiss, confirm });
  };
}
