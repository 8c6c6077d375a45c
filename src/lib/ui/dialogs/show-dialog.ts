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

/** The options of `HanoiDialogs.open`: Material's dialog options, and two of the game's own. */
export interface HanoiDialogConfig extends MatDialogConfig {
  /** Keeps the board in view, by placing the dialog beside it or as a sheet below it. */
  besideBoard?: boolean;
  /**
   * Keeps the dialog open when another tab changes the game. Set it for a dialog that does not
   * depend on the game's state, such as settings.
   */
  staysOpen?: boolean;
}

const BESIDE_BOARD = {
  maxWidth: '100vw',
  backdropClass: 'cdk-overlay-transparent-backdrop',
  // No opening animation, because Material moves the focus and hides the page from screen readers
  // only after it.
  enterAnimationDuration: 0,
};

/**
 * Opens the dialog. Only this file imports `MatDialog`, so that it is downloaded with the first
 * dialog.
 */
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
    // No closing animation, so that the keys work again as soon as the clock restarts.
    exitAnimationDuration: 0,
    ...(besideBoard && BESIDE_BOARD),
    ...config,
    panelClass: ['hanoi-theme', config.panelClass ?? []].flat(),
  });
  const { isFailing } = overlays.get(HanoiStorageArea);
  effect(() => dialog[isFailing() ? 'addPanelClass' : 'removePanelClass']('hanoi-under-warning'), {
    injector: overlays,
  });
  // Render the content now, or the dialog would change size after its first frame.
  dialog.componentRef?.changeDetectorRef.detectChanges();
  if (besideBoard) placeBesideBoard(dialog, overlays.get(GameView));
  signal.addEventListener('abort', () => dialog.close());
  dialog.beforeClosed().subscribe(onClosing);
  // `disableClose` is meant only to ignore backdrop clicks, so Escape still closes the dialog.
  dialog
    .keydownEvents()
    .pipe(filter(({ key, repeat }) => key === 'Escape' && !repeat && !!dialog.disableClose))
    .subscribe((event) => {
      // Stop Escape from also closing a host's `<dialog>` around the game.
      event.preventDefault();
      dialog.close();
    });
  const closed = firstValueFrom(dialog.afterClosed(), { defaultValue: undefined });
  return closed.finally(() => overlays.destroy());
}
