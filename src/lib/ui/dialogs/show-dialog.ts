import { Dialog } from '@angular/cdk/dialog';
import type { ComponentType } from '@angular/cdk/portal';
import { effect, runInInjectionContext, type Injector } from '@angular/core';
import { MatDialog, type MatDialogConfig } from '@angular/material/dialog';
import { filter, firstValueFrom } from 'rxjs';
import { HanoiStorageArea } from '../../storage/storage-area';
import { loadTheme } from '../theme/theme-sheet';
import { GameView } from '../view/game-view';
import { overlayInjector } from '../view/overlay-injector';
import { placeBesideBoard } from './place-beside-board';

export interface HanoiDialogConfig extends MatDialogConfig {
  /** Leaves the board in view: the dialog stands beside it, or is a sheet under it. */
  besideBoard?: boolean;
  /** Keeps the dialog open when another tab changes the game. Set it if the dialog is not about one game. */
  staysOpen?: boolean;
}

const BESIDE_BOARD = {
  maxWidth: '100vw',
  backdropClass: 'cdk-overlay-transparent-backdrop',
  // Material takes the focus, and hides the page from a screen reader, only after its animation.
  enterAnimationDuration: 0,
};

/** All use of `MatDialog` is here, in a file that is loaded with the first dialog. */
export function showDialog<Result>(
  component: ComponentType<unknown>,
  { besideBoard, ...config }: HanoiDialogConfig & { injector: Injector },
  signal: AbortSignal,
  onClosing: () => void,
): Promise<Result | undefined> {
  runInInjectionContext(config.injector, loadTheme);
  const overlays = overlayInjector(config.injector, [Dialog, MatDialog]);
  const dialog = overlays.get(MatDialog).open<unknown, unknown, Result>(component, {
    width: '28rem',
    maxWidth: 'calc(100vw - 24px)',
    maxHeight: 'calc(100dvh - 16px - var(--_hanoi-warning-room, 0px))',
    // With no closing animation, the game has the keys back the moment that its clock runs again.
    exitAnimationDuration: 0,
    ...(besideBoard && BESIDE_BOARD),
    ...config,
    panelClass: ['hanoi-theme', config.panelClass ?? []].flat(),
  });
  const { isFailing } = overlays.get(HanoiStorageArea);
  effect(() => dialog[isFailing() ? 'addPanelClass' : 'removePanelClass']('hanoi-under-warning'), {
    injector: overlays,
  });
  // Filled before its first frame, or it would jump as its texts arrive.
  dialog.componentRef?.changeDetectorRef.detectChanges();
  if (besideBoard) placeBesideBoard(dialog, overlays.get(GameView));
  signal.addEventListener('abort', () => dialog.close());
  dialog.beforeClosed().subscribe(onClosing);
  // `disableClose` is for stray clicks on the backdrop. Escape closes every dialog.
  dialog
    .keydownEvents()
    .pipe(filter(({ key, repeat }) => key === 'Escape' && !repeat && !!dialog.disableClose))
    .subscribe((event) => {
      // Or a host's `<dialog>` around the game would close too.
      event.preventDefault();
      dialog.close();
    });
  const closed = firstValueFrom(dialog.afterClosed(), { defaultValue: undefined });
  return closed.finally(() => overlays.destroy());
}
