import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { ShareButtons } from '../../player/sharing/share-buttons';
import { DailyDays } from '../../player/daily/daily-days';
import { MODE_ID } from '../../player/mode';
import { DailyResults } from '../../player/daily/daily-results';
import { DailyGame } from './daily-game';
import { DailyShare } from './daily-share';
import { DAILY_TEXTS } from '../../player/daily/daily-texts';
import { Today } from '../../player/daily/today';

/** What the results add for a daily puzzle. */
@Component({
  selector: 'app-daily-summary',
  imports: [DailyShare, ShareButtons],
  template: `
    <app-share-buttons><app-daily-share /></app-share-buttons>
    <p>
      @if (!result) {
        {{ texts().stillOpen }}
      } @else if (isReplay) {
        {{ texts().shared(texts().result(result.moveCount, result.time)) }}
      }
      @if (isLate) {
        {{ texts().late }}
      } @else if (result?.early && day > today) {
        {{ texts().early }}
      } @else if (result) {
        {{ texts().streakIs(streak().current) }} {{ day === today ? next() : '' }}
      }
    </p>
  `,
  styles: `
    :host {
      --mat-button-text-horizontal-padding: 8px;

      display: contents;
    }
    p {
      flex-basis: 100%;
      margin: 6px 0;
      color: var(--mat-sys-on-surface-variant);
      font-size: 0.8125rem;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class DailySummary {
  protected readonly today = inject(Today).day() ?? '';
  protected readonly day = inject(MODE_ID).day ?? this.today;
  protected readonly streak = inject(DailyDays).streak;
  protected readonly texts = inject(DAILY_TEXTS);
  protected readonly result = inject(DailyResults).byDay()[this.day];
  protected readonly isLate = this.result?.late ?? inject(DailyDays).isLate(this.day);
  protected readonly isReplay = inject(DailyGame).isReplay;
  private readonly minutesLeft = Math.ceil(
    (new Date().setHours(24, 0, 0, 0) - Date.now()) / 60_000,
  );
  protected readonly next = computed(() =>
    this.minutesLeft < 90
      ? this.texts().next(this.minutesLeft, 'minute')
      : this.texts().next(Math.round(this.minutesLeft / 60), 'hour'),
  );
}
