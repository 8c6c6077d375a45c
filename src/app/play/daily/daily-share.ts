import { ChangeDetectionStrategy, Component, computed, inject, type Signal } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { starsFor } from 'ngx-hanoi';
import { Sharing } from '../sharing/sharing';
import { DAY } from './daily-game';
import { DailyResults } from './daily-results';
import { DAILY_TEXTS } from './daily-texts';
import { injectAddressOf } from '../../shared/links/address';

/** Shares or copies the day's result, with a link that holds only the date. */
@Component({
  selector: 'app-daily-share',
  imports: [MatButton],
  providers: [Sharing],
  template: `
    @if (text(); as text) {
      <button type="button" matButton="tonal" (click)="sharing.share(text)">
        {{ texts().share }}
      </button>
      <button type="button" matButton (click)="sharing.copy(text)">{{ texts().copy }}</button>
    }
  `,
  styles: `
    :host {
      --mat-button-tonal-horizontal-padding: 14px;
      --mat-button-text-horizontal-padding: 8px;

      display: flex;
      align-items: center;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class DailyShare {
  protected readonly sharing = inject(Sharing);
  protected readonly texts = inject(DAILY_TEXTS);
  protected readonly text = injectShareText();
}

/** The message that Share sends for the day's result, or `undefined` if there is no result yet. */
export function injectShareText(): Signal<string | undefined> {
  const [day, texts, addressOf] = [inject(DAY), inject(DAILY_TEXTS), injectAddressOf()];
  const results = inject(DailyResults).byDay;
  return computed(() => {
    const result = day && results()?.[day];
    if (!day || !result) return undefined;
    const stars = '★'.repeat(starsFor(result)).padEnd(3, '☆');
    return [
      texts().shareTitle(day),
      `${stars} ${texts().result(result.moveCount, result.time)}`,
      addressOf('daily', `?date=${day}`),
    ].join('\n');
  });
}
