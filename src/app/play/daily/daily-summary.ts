import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { NextStepButtons } from '../next-step-buttons';
import { ShareButtons } from '../sharing/share-buttons';
import { Sharing } from '../sharing/sharing';
import { DailyResults } from './daily-results';
import { DailyGame, DAY } from './daily-game';
import { injectShareText } from './daily-share';
import { DAILY_TEXTS } from './daily-texts';
import { Today } from './today';

/** The bottom of the results dialog in Daily. */
@Component({
  selector: 'app-daily-summary',
  imports: [MatButton, NextStepButtons, ShareButtons],
  providers: [Sharing],
  template: `
    @if (results.streak(); as streak) {
      @let result = results.byDay()?.[day];
      @let isLate = (result ?? win)?.late;
      @let isEarly = result?.early && day > today;
      <p>
        @if (result && !isLate && !isEarly) {
          <b aria-hidden="true" data-testid="result-streak">{{ streak.current }}</b>
        }
        @if (!result) {
          {{ texts().stillOpen }}
        } @else if (result.id !== win?.id) {
          {{ texts().shared(texts().result(result.moveCount, result.time)) }}
        }
        @if (isLate) {
          {{ texts().late }}
        } @else if (isEarly) {
          {{ texts().early }}
        } @else if (result) {
          {{ texts().streakIs(streak.current) }} {{ day === today ? next() : '' }}
        }
      </p>
    }
    @let text = shareText();
    <app-next-step-buttons [isShareable]="!!text" (share)="text && sharing.share(text)" />
    <app-share-buttons>
      @if (text) {
        <button type="button" matButton (click)="sharing.copy(text)">{{ texts().copy }}</button>
      }
    </app-share-buttons>
  `,
  styles: `
    :host {
      --mat-button-text-horizontal-padding: 8px;

      display: contents;
    }
    p {
      display: flex;
      flex-basis: 100%;
      align-items: center;
      justify-content: center;
      gap: 12px;
      margin: 0 8px 4px;
      color: var(--mat-sys-on-surface-variant);
      font-size: 0.8125rem;
      text-align: start;
    }
    b {
      color: var(--mat-sys-primary);
      font-size: 2.5rem;
      line-height: 1;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class DailySummary {
  protected readonly today = inject(Today).day() ?? '';
  protected readonly day = inject(DAY) ?? this.today;
  protected readonly results = inject(DailyResults);
  protected readonly texts = inject(DAILY_TEXTS);
  protected readonly sharing = inject(Sharing);
  protected readonly shareText = injectShareText();
  protected readonly win = inject(DailyGame).lastWin;
  private readonly minutesLeft = Math.ceil(
    (new Date().setHours(24, 0, 0, 0) - Date.now()) / 60_000,
  );
  protected readonly next = computed(() =>
    this.minutesLeft < 90
      ? this.texts().next(this.minutesLeft, 'minute')
      : this.texts().next(Math.round(this.minutesLeft / 60), 'hour'),
  );
}
