import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import { DailyResults } from './daily-results';
import { DAILY_TEXTS } from './daily-texts';
import type { Day } from '../../profile/days';

/** Reminds the player that finishing yesterday's game today still counts for the streak. */
@Component({
  selector: 'app-pending-day',
  imports: [RouterLink],
  template: `
    @if (pending(); as date) {
      <p data-testid="pending-day">
        @if (date === shown()) {
          {{ texts().pending }}
        } @else {
          <a routerLink="/daily" [queryParams]="{ date }">{{ texts().pending }}</a>
        }
      </p>
    }
  `,
  styles: `
    :host {
      display: contents;
    }
    p {
      flex-basis: 100%;
      margin: 4px 0;
      font-size: 0.875rem;
    }
    a {
      color: var(--mat-sys-primary);
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PendingDay {
  /** The day on the board. If it is yesterday, the reminder is not a link. */
  readonly shown = input<Day>();

  protected readonly pending = inject(DailyResults).pendingDay;
  protected readonly texts = inject(DAILY_TEXTS);
}
