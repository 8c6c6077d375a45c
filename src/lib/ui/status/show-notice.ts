import type { Injector } from '@angular/core';
import { MatSnackBar, type MatSnackBarConfig } from '@angular/material/snack-bar';
import { finalize, map, merge, take, type Observable } from 'rxjs';
import { overlayInjector } from '../view/overlay-injector';

/**
 * Shows a snack bar until it is dismissed or unsubscribed from, and emits whether its action was
 * pressed. Loaded with the first notice.
 */
export function showNotice(
  injector: Injector,
  text: string,
  action: string,
  config: MatSnackBarConfig,
): Observable<boolean> {
  const overlays = overlayInjector(injector, [MatSnackBar]);
  const notice = overlays
    .get(MatSnackBar)
    .open(text, action, { ...config, panelClass: 'hanoi-theme' });
  notice.afterDismissed().subscribe(() => overlays.destroy());
  return merge(
    notice.onAction().pipe(map(() => true)),
    notice.afterDismissed().pipe(map(() => false)),
  ).pipe(
    take(1),
    finalize(() => notice.dismiss()),
  );
}
