import type { HanoiDialogs } from 'ngx-hanoi';
import type { Message } from './message-dialog';

/** Shows a message in a dialog, and resolves to whether the user confirmed it. */
export async function showMessage(dialogs: HanoiDialogs, data: Message): Promise<boolean> {
  const config = { data, ariaDescribedBy: 'message-text' };
  return (
    (await dialogs.open(async () => (await import('./message-dialog')).MessageDialog, config)) ===
    true
  );
}
