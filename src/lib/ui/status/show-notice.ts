import { OverlayContainer } from '@angular/cdk/overlay';
import type { Injector } from '@angular/core';
import { MatSnackBar, type MatSnackBarConfig } from '@angular/material/snack-bar';
import { finalize, map, merge, take, type Observable } from 'rxjs';
import { GameView } from '../view/game-view';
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
  const panelClass = ['hanoi-theme'];
  if (config.verticalPosition === 'bottom') {
    const { style } = overlays.get(OverlayContainer).getContainerElement();
    style.setProperty('--_hanoi-under-status', `${roomUnder(injector.get(GameView).area)}px`);
    panelClass.push('hanoi-over-status');
  }
  const notice = overlays.get(MatSnackBar).open(text, action, { ...config, panelClass });
  notice.afterDismissed().subscribe(() => overlays.destroy());
  return merge(
    notice.onAction().pipe(map(() => true)),
    notice.afterDismissed().pipe(map(() => false)),
  ).pipe(
    take(1),
    finalize(() => notice.dismiss()),
  );
}

/**
 * The distance from the bottom of the play area to the bottom of the window, or 0 if the area ends
 * in the window's top half.
 */
function roomUnder(area: Element | undefined): number {
  const bottom = area?.getBoundingClientRect().bottom ?? 0;
  return bottom > innerHeight / 2 ? Math.max(0, innerHeight - bottom) : 0;
}
