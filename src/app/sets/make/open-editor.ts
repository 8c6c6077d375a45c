import type { Type } from '@angular/core';
import type { HanoiDialogs } from 'ngx-hanoi';
import type { EditorRequest } from '../../shared/editor/editor-dialog';

export function openEditor(dialogs: HanoiDialogs, data: EditorRequest): void {
  const load = async (): Promise<Type<unknown>> =>
    (await import('../../shared/editor/editor-dialog')).EditorDialog;
  void dialogs.open(load, { data });
}
