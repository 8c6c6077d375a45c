import type { HanoiDialogs } from 'ngx-hanoi';
import type { Message } from './message-dialog';

/** Shows a message, and gives whether it was confirmed. */
export async function showMessage(dialogs: HanoiDialogs, data: Message): Promise<boolean> {
  const config = { data, ariaDescribedBy: 'message-text' };
  return (
    (await dialogs.open(async () => (await import('./message-dialog')).MessageDialog, config)) ===
    true
  );
}
