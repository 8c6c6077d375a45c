import type { Injector } from '@angular/core';
import { MatSnackBar } from '@angular/material/snack-bar';
import { finalize, type Observable } from 'rxjs';
import { overlayInjector } from '../view/overlay-injector';

/** Shows a snack bar until it is dismissed or unsubscribed from. Loaded with the first notice. */
export function showNotice(injector: Injector, text: string, action: string): Observable<unknown> {
  const overlays = overlayInjector(injector, [MatSnackBar]);
  const notice = overlays.get(MatSnackBar).open(text, action, {
    duration: 15_000,
    // At the bottom it would cover a phone's move buttons.
    verticalPosition: 'top',
    panelClass: 'hanoi-theme',
  });
  notice.afterDismissed().subscribe(() => overlays.destroy());
  return notice.afterDismissed().pipe(finalize(() => notice.dismiss()));
}
