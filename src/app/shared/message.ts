import type { HanoiDialogs } from 'ngx-hanoi';

export interface Message {
  readonly title: string;
  readonly text: string;
  readonly dismiss: string;
  readonly confirm?: string;
}

/** Shows a message, and gives whether it was confirmed. */
export async function showMessage(dialogs: HanoiDialogs, data: Message): Promise<boolean> {
  const config = { data, ariaDescribedBy: 'message-text' };
  return (
    (await dialogs.open(async () => (await import('./message-dialog')).MessageDialog, config)) ===
    true
  );
}
