import type { ComponentType } from '@angular/cdk/portal';
import type { Injector } from '@angular/core';
import { MatDialog, type MatDialogConfig } from '@angular/material/dialog';
import { filter, firstValueFrom } from 'rxjs';

/** All use of `MatDialog` is here, in a file that is loaded with the first dialog. */
export function showDialog<Result>(
  component: ComponentType<unknown>,
  config: MatDialogConfig & { injector: Injector },
  signal: AbortSignal,
  onClosing: () => void,
): Promise<Result | undefined> {
  const dialog = config.injector.get(MatDialog).open<unknown, unknown, Result>(component, {
    width: '28rem',
    maxWidth: 'calc(100vw - 24px)',
    maxHeight: 'calc(100dvh - 16px)',
    // With no closing animation, the game has the keys back the moment that its clock runs again.
    exitAnimationDuration: 0,
    ...config,
    panelClass: ['hanoi-theme', config.panelClass ?? []].flat(),
  });
  // Filled before its first frame, or it would jump as its texts arrive.
  dialog.componentRef?.changeDetectorRef.detectChanges();
  signal.addEventListener('abort', () => dialog.close());
  dialog.beforeClosed().subscribe(onClosing);
  // `disableClose` is for stray clicks on the backdrop. Escape closes every dialog.
  dialog
    .keydownEvents()
    .pipe(filter(({ key, repeat }) => key === 'Escape' && !repeat && !!config.disableClose))
    .subscribe(() => dialog.close());
  return firstValueFrom(dialog.afterClosed(), { defaultValue: undefined });
}
