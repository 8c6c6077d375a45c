import { isPlatformBrowser } from '@angular/common';
import { ChangeDetectionStrategy, Component, inject, PLATFORM_ID } from '@angular/core';
import { parseAddress } from '../shared/links/address';
import { postToParent } from '../shared/parent-frame';
import { EmbeddedPuzzle, type EmbedWin } from './embedded-puzzle';

/** The `/embed` page: one puzzle that fills an iframe. */
@Component({
  selector: 'app-embed-page',
  imports: [EmbeddedPuzzle],
  template: `
    @if (query !== undefined) {
      <app-embedded-puzzle
        keyScope="page"
        [query]="query"
        (won)="postWin($event.win, $event.parent)"
      />
    }
  `,
  styles: 'app-embedded-puzzle { position: fixed; inset: 0; }',
  host: { role: 'main' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class EmbedPage {
  /** `undefined` while prerendering, so that the static page does not show a "no puzzle" error. */
  protected readonly query = isPlatformBrowser(inject(PLATFORM_ID))
    ? `?${parseAddress(location.href).query}`
    : undefined;

  protected postWin({ moves, minimum, time }: EmbedWin, parent?: string): void {
    if (parent) postToParent(parent, 'won', { moves, minimum, time });
  }
}
